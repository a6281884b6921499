-- The ways in which a user may write each term, and how likely each is to mean that term.
-- key: spelling, term_id
-- kind: table
-- weight: The count, raised for a common noun and for a word that is its own lemma.

with written as (
    select form_terms.word as spelling, term_id, form_lemmas.n
    from form_terms
    join form_lemmas using (form_id)
    where term_id is not null
    union all
    -- A multiword term ends in any form of its noun.
    select left(lower(own.term), length(own.term) - length(noun.term)) || word, own.term_id, 1
    from term_heads
    join terms as own using (term_id)
    join terms as noun on noun.term_id = head_id
    join (select distinct term_id, word from form_terms) as noun_forms on noun_forms.term_id = head_id
    where ends_with(own.term, noun.term)
),

all_spellings as (
    select spelling, term_id, n from written
    union all
    select lower(term), term_id, 1 from terms
    union all
    select term, term_id, 1 from terms where term <> lower(term)
    union all
    select replace(lower(term), '-', ' '), term_id, 1 from terms where term like '%_-_%'
    union all
    select lower(spelling), term_id, cast(ceil(n / unseen_plural_one_in) as bigint) from regular_plurals cross join term_constants
)

select
    spelling,
    term_id,
    pos,
    cast(sum(all_spellings.n) as bigint)
        * case when pos = 'NOUN' then max(noun_preference) else 1 end
        * case when spelling = term then max(lemma_preference) else 1 end as weight
from all_spellings
join terms using (term_id)
cross join term_constants
group by spelling, term_id, pos, term
order by spelling
