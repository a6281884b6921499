-- The totals of each pattern over all candidates. A pattern that is not here was seen once.
-- key: pattern
-- kind: view

select pattern, n, pairs from added_patterns
union all
select pattern, n, pairs from discovered_patterns anti join added_patterns using (pattern)
