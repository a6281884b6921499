-- The rows of subtree_counts for $pairs.
select * from subtree_counts semi join query_table($pairs) using (a_id, b_id)
