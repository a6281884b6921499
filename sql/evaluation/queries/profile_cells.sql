-- The frequent patterns among $cells, weighted by their count and their rarity.
select x_id, y_id, block, feature, ln(1 + n) * -ln(share) as value
from query_table($cells)
where replace(feature, ' ^-1', '') in (select pattern from background_patterns)
