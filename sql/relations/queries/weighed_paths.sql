-- The paths of $shown, which join $x_id and $y_id, with the probability that each states $relation.
with weighed as (
    select
        case when denied then 'not: ' else '' end || path || case when inverse = ($x_id = a_id) then ' ^-1' else '' end
            as pattern,
        any_value(n) as n,
        case when denied then -1 else 1 end * coalesce(max(probability) filter (where reversed = (inverse = ($x_id = a_id))), 0)::double
            as weight,
        example
    from query_table($shown)
    left join (select * from path_weights where relation = $relation and path in $paths) as weights
        using (path, x_marks, y_marks)
    group by path, x_marks, y_marks, inverse, denied, a_id, example
)

select pattern, sum(n)::integer as n, max(weight) as weight, first(example order by weight desc, example) as example
from weighed
group by pattern
order by max(weight) * log2(1 + sum(n)) desc, n desc, pattern
limit $limit
