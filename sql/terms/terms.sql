-- Each term: a lemma or a multiword term, with a coarse part of speech. Ids follow the alphabet, so they can break ties.
-- key: term_id
-- kind: table
-- n: How often it occurs in the distinct sentences, within a longer term or not.

with counts as (
    select term, pos, cast(sum(n) as bigint) as n
    from form_lemmas
    anti join stop_words on stop_words.word = lower(term)
    where term is not null
    group by term, pos
    union all
    select term, 'NOUN', count(*) from term_spans group by term
)

select cast(row_number() over (order by term, pos) as integer) as term_id, term, pos, max(n) as n
from counts
group by term, pos
order by term_id
