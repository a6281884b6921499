-- The ways in which a user may write each term, and how likely each is to mean that term.
-- key: spelling, term_id
-- kind: table
-- weight: The count, raised for a common noun and for a word that is its own lemma.

with written as (
    select form_terms.word as spelling, term_id, form_lemmas.n
    from form_terms
    join form_lemmas using (form_id)
    where term_id is not null
),

-- A small corpus may have a noun in the singular only.
regular_plurals as (
    select
        case
            when regexp_matches(term, '[^aeiou]y$') then regexp_replace(term, 'y$', 'ies')
            when regexp_matches(term, '(s|x|z|ch|sh)$') then term || 'es'
            else term || 's'
        end as spelling,
        term_id,
        cast(ceil(n / 5) as bigint) as n
    from terms
    where pos = 'NOUN' and not exists (select 1 from settings where name = 'language' and value <> 'en')
),

all_spellings as (
    select spelling, term_id, n from written
    union all
    select lower(term), term_id, 1 from terms
    union all
    select term, term_id, 1 from terms where term <> lower(term)
    union all
    select lower(spelling), term_id, n from regular_plurals
)

select
    spelling,
    term_id,
    pos,
    cast(sum(all_spellings.n) as bigint)
        * case when pos = 'NOUN' then 20 else 1 end
        * case when spelling = term then 20 else 1 end as weight
from all_spellings
join terms using (term_id)
group by spelling, term_id, pos, term
order by spelling
