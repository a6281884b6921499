-- The relations that the corpus suggests for pairs of common nouns. The model scores these pairs at each build.
-- key: x_id, y_id, relation
-- kind: table

with nouns as (
    select term_id
    from common_nouns
    join terms using (term_id)
    where term not in (select word from general_words where is_vague)
),

stated as materialized (
    select x_id, y_id, relation, max(probability) as probability, max(strength) as strength
    from statements
    cross join relation_constants as constants
    where probability >= constants.stated
    group by x_id, y_id, relation
),

-- Several of a word's nearest neighbours are each said more than once to have this relation to y.
propagated as (
    select term_id as x_id, y_id, relation
    from stated
    join fused_neighbours on neighbour_id = x_id
    cross join relation_constants as constants
    where rank <= constants.suggesting_neighbours and relation <> 'meronym'
        and relation not in (select name from relation_types where is_symmetric)
        and probability >= constants.surely_stated and strength >= constants.suggesting_strength
        and (select count(*) from nouns) >= constants.fewest_nouns
    group by term_id, y_id, relation, constants.fewest_suggesting
    having count(*) >= constants.fewest_suggesting
),

suggested as (
    select x_id, y_id, relation from stated
    union all
    select y_id, x_id, relation from stated where relation in (select name from relation_types where is_symmetric)
    union all
    select x_id, y_id, relation from propagated
    union all
    select x_id, y_id, 'hypernym' from head_links
    union all
    select x_id, y_id, relation from seed_labels cross join supervision where by_seeds
)

select distinct x_id, y_id, relation
from suggested
where x_id <> y_id and x_id in (select term_id from nouns) and y_id in (select term_id from nouns)
