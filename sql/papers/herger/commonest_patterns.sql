-- The 100 most frequent patterns (Herger 2014, Table 4.3).
-- key: pattern
-- kind: view

select pattern, n, pairs from pattern_totals order by n desc, pattern limit 100
