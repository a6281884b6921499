-- The pairs that the bootstrap has extracted. They are noisy: evidence for similarity, and not facts.
-- key: x, y
-- kind: view, on demand
-- weight: The sum of the scores of the patterns that extract the pair for this relation.
-- n: How often the most frequent of them matches.
-- round: The round that first found it.

select x_terms.term as x, y_terms.term as y, relation, weight, bootstrap.n, patterns, round, parses.sentence_id
from bootstrap
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
join parses on parses.ordinal = example
