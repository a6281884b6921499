-- The typed relations. A row reads "y is the RELATION of x": hypernym (cat, animal), meronym (car, wheel).
-- key: x, y
-- kind: view
-- remember: earlier_relations
-- score: How sure relsim is, and 1 for the user's label. The head rule's 0.88 and 0.97 are fixed values, not estimates.
-- origin: "label" or "model".
-- inferred: Whether no sentence states it. `relsim explain` says what it follows from.

select x_terms.term as x, y_terms.term as y, relation, score, origin, inferred
from listed_relations
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
