-- The sentences with these ordinals, each at its first place in its first source.

with chosen as materialized (
    select ordinal, sentence_id, parse_id, path as source from parses join sources using (source_id) where ordinal in $ordinals
),

places as (
    select sentence_id, min(line) as line, min(page) as page
    from occurrences
    join chosen using (sentence_id, source)
    group by sentence_id
)

select ordinal as example, text as sentence, source, places.line, page
from chosen
join stored_sentences using (parse_id)
join places on places.sentence_id = chosen.sentence_id
