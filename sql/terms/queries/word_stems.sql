-- Each form with its singular, if the corpus ever has the word as a noun.
with singulars as (
    select written, min(lemma) as stem
    from phrase_forms
    where pos = 'NOUN'
    group by written
)

select form_id, written, coalesce(stem, written) as stem from phrase_forms left join singulars using (written)
