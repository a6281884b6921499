-- Each content word: a lemma with a coarse part of speech. Ids follow the alphabet, so they can break ties.
-- key: term_id
-- kind: table
-- n: How often it occurs in the distinct sentences.

select
    cast(row_number() over (order by term, pos) as integer) as term_id,
    term,
    pos,
    cast(sum(n) as bigint) as n
from form_lemmas
where term is not null
group by term, pos
order by term_id
