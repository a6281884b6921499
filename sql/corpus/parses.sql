-- The one parse that stands for each distinct sentence.
-- Where copies of a sentence parse differently, the one with the least checksum counts.
-- key: parse_id
-- kind: table, heavy
-- source_id: The first file by name that holds it.
-- ordinal: The sentence's place in the order in which examples are chosen, those of easy length first.

with copies as (
    select stored_sentences.*, sources.path
    from stored_sentences
    join sources using (source_id)
    where sources.complete
),

distinct_sentences as (
    select
        sentence_id,
        min_by(parse_id, parse_key) as parse_id,
        min_by(source_id, path) as source_id,
        min(length(text)) as size
    from copies
    group by sentence_id
)

select
    parse_id,
    sentence_id,
    source_id,
    cast(row_number() over (order by abs(size - 80), sentence_id) as integer) as ordinal
from distinct_sentences
order by parse_id
