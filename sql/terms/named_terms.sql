-- The term that each named word most likely means. A word that the corpus lacks has no row.
-- key: word, pos
-- kind: view

with ways_to_write as (
    select word, pos, word as spelling, 0 as detour from named_words
    union all
    select word, pos, lower(word), 1 from named_words
),

ranked as (
    select
        word,
        ways_to_write.pos,
        term_id,
        row_number() over (partition by word, ways_to_write.pos order by detour, weight desc, term_id) as rank
    from ways_to_write
    join spellings using (spelling)
    where coalesce(ways_to_write.pos, spellings.pos) in (spellings.pos, replace(spellings.pos, 'PROPN', 'NOUN'))
)

select word, pos, term_id from ranked where rank = 1
