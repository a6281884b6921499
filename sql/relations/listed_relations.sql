-- The view relations by id. The model's prediction counts only where the corpus suggests that very relation, since
-- word vectors alone take too many pairs that merely go together for related ones.
-- key: x_id, y_id
-- kind: table

select x_id, y_id, relation, score, origin, inferred
from merged_predictions
left join (select *, true as is_suggested from suggestions) as suggested using (x_id, y_id, relation)
cross join params
where relation <> 'unrelated' and score >= params.min_score and (origin = 'label' or is_suggested)
order by x_id, y_id
