-- The rows of pair_scores for $pairs.
select * from pair_scores semi join query_table($pairs) using (x_id, y_id)
