-- The statements about $pairs.
select x_id, y_id, weight_set, relation, strength, probability, denials from statements semi join query_table($pairs) using (x_id, y_id)
