-- The rows of path_counts for $pairs, and $other_paths, which it lacks.
with paths as (
    select * from path_counts semi join query_table($pairs) using (a_id, b_id)
    union all
    select * from query_table($other_paths)
)

select * from paths where $denied_too or not denied
