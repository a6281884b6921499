-- Ranges of the column $column of $table, each with about $rows rows.
with counts as (
    select columns($column) as value, count(*) as n from query_table($table) group by 1
),

running as (
    select value, cast(sum(n) over (order by value) as bigint) // $rows as part from counts
)

select min(value) as low, max(value) as high from running group by part order by part
