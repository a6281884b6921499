-- The best sentence for each relation: one that states it, or else one that holds the two terms, or the longer one.
-- key: x_id, y_id
-- kind: table, on demand
-- example: An ordinal in parses.

with stated as (
    select x_id, y_id, relation, min_by(example, (1 - probability, example)) as example
    from statements
    where probability > 0
    group by x_id, y_id, relation
),

seeded as (
    select a_id, b_id, relation, min(example) as example
    from seed_matches
    join seed_patterns using (pattern)
    cross join supervision
    where by_seeds
    group by a_id, b_id, relation
),

listed as (
    select x_id, y_id, relation, least(x_id, y_id) as a_id, greatest(x_id, y_id) as b_id from listed_relations
),

met as (
    select a_id, b_id, min(example) as example
    from path_counts
    semi join listed using (a_id, b_id)
    where not denied
    group by a_id, b_id
)

select x_id, y_id, coalesce(seeded.example, stated.example, term_heads.example, met.example) as example
from listed
left join stated using (x_id, y_id, relation)
left join seeded using (a_id, b_id, relation)
left join met using (a_id, b_id)
left join term_heads on term_heads.term_id = x_id and term_heads.head_id = y_id
