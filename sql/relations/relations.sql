-- The typed relations. A row reads "y is the RELATION of x": hypernym (cat, animal), meronym (car, wheel).
-- key: x, y
-- kind: view
-- score: From 0 to 1. A pair that the user labelled has 1.
-- origin: "label" or "model".

select x_terms.term as x, y_terms.term as y, relation, score, origin
from verdicts
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
cross join params
where relation <> 'unrelated' and score >= params.min_score
