-- The statements about $pairs.
select x_id, y_id, block, relation, strength, chance, denials from statements semi join query_table($pairs) using (x_id, y_id)
