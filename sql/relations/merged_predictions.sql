-- The relation of each pair by id: the user's label if there is one, and the model's otherwise.
-- A label also rules out what it contradicts in the pair's other order.
-- The model's score is worked out in relsim/relations/classifier.py.
-- key: x_id, y_id
-- kind: view

with overruled as (
    select x_id, y_id from labelled_pairs
    union all
    select pair_scores.x_id, pair_scores.y_id
    from pair_scores
    join labelled_pairs as reverse on reverse.x_id = pair_scores.y_id and reverse.y_id = pair_scores.x_id
    join relation_types as own on own.name = pair_scores.relation
    where case
        when own.is_symmetric then reverse.relation <> own.name
        when own.name = 'hypernym' then reverse.relation <> 'unrelated'
        when own.inverse is not null then reverse.relation in (select name from relation_types where inverse is not null)
    end
),

stated as (
    select distinct x_id, y_id, relation, true as is_stated
    from statements
    cross join relation_constants as constants
    where probability >= constants.stated
)

select x_id, y_id, relation, cast(1 as double) as score, 'label' as origin, not coalesce(is_stated, false) as inferred
from labelled_pairs
left join stated using (x_id, y_id, relation)
union all
select x_id, y_id, relation, score, 'model', inferred from pair_scores anti join overruled using (x_id, y_id)
