-- Those of $pairs that have a row in $totals, and so a pattern.
select x_id, y_id, true as seen from query_table($pairs) as pairs semi join query_table($totals) as totals using (a_id, b_id)
