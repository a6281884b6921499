-- The thesaurus by term id: each term's nearest terms of its own part of speech.
-- key: term_id, neighbour_id
-- kind: table, heavy

with features as materialized (
    select term_id, context_id, pos
    from word_features
    join terms using (term_id)
),

overlaps_once as materialized (
    select own.term_id, other.term_id as neighbour_id, cast(count(*) as integer) as overlap
    from features as own
    join features as other on other.context_id = own.context_id and other.pos = own.pos
    where own.term_id < other.term_id
    group by own.term_id, other.term_id
),

both_ways as (
    select term_id, neighbour_id, overlap from overlaps_once
    union all
    select neighbour_id, term_id, overlap from overlaps_once
),

ranked as (
    select *, cast(row_number() over (partition by term_id order by overlap desc, neighbour_id) as integer) as rank
    from both_ways
)

select term_id, neighbour_id, overlap, rank
from ranked
cross join params
where rank <= params.neighbours_per_word
order by term_id, rank
