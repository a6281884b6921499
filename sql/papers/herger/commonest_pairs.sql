-- The 100 pairs with the most pattern occurrences, each in one order (Herger 2014, Table 4.4).
-- key: x, y
-- kind: view

select x, y, n, patterns from directed_pairs where not flipped order by n desc, x, y limit 100
