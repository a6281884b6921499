-- All that the stored model weighs for each pair. The columns are those of subtree_counts.
-- key: a_id, b_id, pattern, inverse
-- kind: view

select a_id, b_id, pattern, inverse, n, example from learned_patterns
union all
select a_id, b_id, pattern, inverse, n, example from extra_seed_matches
