-- How often each subtree pattern links each candidate pair. A row stands for both orders of its pair.
-- key: a_id, b_id, pattern, inverse
-- kind: view
-- a_id: The lesser of the two term ids.
-- inverse: Whether b is the pattern's X, the earlier word.

select a_id, b_id, pattern, inverse, n from discovered_counts
union all
select a_id, b_id, pattern, inverse, n from added_counts
