-- The statements about asked_pairs.
select x_id, y_id, block, relation, strength, chance, denials from statements semi join asked_pairs using (x_id, y_id)
