-- The steps of the view funnel that concern pairs, for $pairs with their $counts and $totals.

with by_pattern as (
    select pattern, sum(n) as n from query_table($counts) group by pattern
)

select 3 as step, (select count(*) from (select distinct a_id, b_id from query_table($pairs))) as given_pairs
union all
select 4, count(*) from query_table($totals)
union all
select 5, 2 * count(*) from query_table($totals)
union all
select 6, count(*) from by_pattern
union all
select 7, 2 * count(*) from by_pattern
union all
select 8, count(*) from by_pattern cross join params where n >= params.min_pattern_count
