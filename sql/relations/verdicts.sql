-- The relation of each pair by id: the user's label if there is one, and the model's otherwise.
-- key: x_id, y_id
-- kind: view

select x_id, y_id, relation, cast(1 as double) as score, 'label' as origin from labelled_pairs
union all
select x_id, y_id, relation, score, 'model' from pair_scores anti join labelled_pairs using (x_id, y_id)
