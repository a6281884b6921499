-- What compared_features would hold for the pair ($x, $y), which is no candidate, from its $cells.

select
    cast($x as varchar) as x,
    cast($y as varchar) as y,
    x_id,
    y_id,
    pattern_id,
    feature like '% ^-1' as inverse,
    value as lmi,
    count(*) over () as patterns,
    sqrt(sum(cast(value * value as decimal(32, 9))) over ()) as length
from query_table($cells)
join frequent_patterns on pattern = replace(feature, ' ^-1', '')
