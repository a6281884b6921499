-- What a model may weigh in a path: the path, and the path with each mark of each end. So that rare paths share
-- what they have in common, the same goes for its outline, in which any list is a list and any word is a star.
-- key: path, x_marks, y_marks, feature
-- kind: view

with shapes as materialized (
    select distinct path, x_marks, y_marks from path_counts
),

outlines as (
    select
        path,
        case
            when regexp_matches(path, '[<>]') then regexp_replace(path, '( [^ <>]*[^ <>Y]) ', ' * ', 'g')
            else 'X list Y'
        end as outline
    from (select distinct path from shapes) as paths
),

bases as (
    select path, path as base from outlines
    union all
    select path, outline from outlines where outline <> path
),

marked as (
    select path, x_marks, y_marks, '' as suffix from shapes
    union all
    select path, x_marks, y_marks, ' | X: ' || unnest(string_split(x_marks, ',')) from shapes where x_marks <> ''
    union all
    select path, x_marks, y_marks, ' | Y: ' || unnest(string_split(y_marks, ',')) from shapes where y_marks <> ''
)

select path, x_marks, y_marks, base || suffix as feature
from marked
join bases using (path)
