-- Patterns per pair, over pair_patterns.
-- key: x, y
-- kind: view
-- n: The sum of the pair's counts.
-- patterns: How many distinct patterns it has.

select x, y, n, patterns from directed_pairs
