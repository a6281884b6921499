-- The stored model's prediction for every pair that it scored, unrelated and unsure ones too, beside any label.
-- key: x, y
-- kind: view

select x_terms.term as x, y_terms.term as y, pair_scores.relation, score, labelled_pairs.relation as label
from pair_scores
left join labelled_pairs using (x_id, y_id)
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
