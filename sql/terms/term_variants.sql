-- The other ways in which the corpus writes each noun, letter case aside.
-- key: term, variant
-- kind: view

with written as (
    select terms.term, phrase_forms.written as variant
    from form_terms
    join phrase_forms using (form_id)
    join terms using (term_id)
    where terms.pos = 'NOUN'
    union
    select term, left(term, length(term) - length(lemma)) || written
    from term_spans
    join phrase_forms using (form_id)
    where ends_with(term, lemma)
    union
    select phrases.phrase, phrase_places.phrase from phrase_places join phrases using (key_text)
)

select term, variant from written where lower(variant) <> lower(term)
