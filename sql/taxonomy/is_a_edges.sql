-- Every hypernym from which the taxonomy is made. A label counts even if the corpus lacks its words.
-- key: narrower, broader
-- kind: view

with labelled as (
    select coalesce(x_terms.term, x) as narrower, coalesce(y_terms.term, y) as broader, relation
    from labels
    left join named_terms as x_names on x_names.word = x and x_names.pos is not distinct from x_pos
    left join named_terms as y_names on y_names.word = y and y_names.pos is not distinct from y_pos
    left join terms as x_terms on x_terms.term_id = x_names.term_id
    left join terms as y_terms on y_terms.term_id = y_names.term_id
    where x_names.term_id is null or y_names.term_id is null
),

edges as (
    select x as narrower, y as broader, score, origin = 'label' as is_accepted from relations where relation = 'hypernym'
    union all
    select narrower, broader, 1, true from labelled where relation = 'hypernym'
)

select narrower, broader, max(score) as score, bool_or(is_accepted) as is_accepted
from edges
where narrower <> broader
group by narrower, broader
