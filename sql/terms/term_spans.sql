-- Where a multiword or listed term stands. Of two that overlap, a listed one wins, then the longer, then the earlier.
-- key: parse_id, position
-- kind: table, heavy
-- position: That of its head. The span runs from start to stop.

with listed_spellings as (
    select "key", phrase, row_number() over (partition by "key" order by count(*) desc, phrase) as place
    from listed_places
    group by "key", phrase
),

spans as materialized (
    select parse_id, start, position, position as stop, phrases.phrase as term, form_id, false as is_listed
    from phrase_places
    join phrases using (key_text)
    where is_term or phrase_places.is_named or (phrases.is_named and is_whole)
    union all
    select parse_id, start, position, stop, listed_spellings.phrase, form_id, true
    from listed_places
    join listed_spellings using ("key")
    where place = 1
),

ranked as materialized (
    select *, case when is_listed then 0 else 1000000000 end - 1000000 * (stop - start) + start as place from spans
)

select parse_id, start, position, stop, term, form_id, is_listed
from ranked as own
anti join ranked as better
    on better.parse_id = own.parse_id and better.start <= own.stop and better.stop >= own.start
    and better.place < own.place
order by term
