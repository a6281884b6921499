-- Each word form as a multiword term writes it, and the part that it may play in one.
-- key: form_id
-- kind: table
-- written: In lower case, unless case matters.
-- word_count: How often the word occurs, in any case and part of speech.
-- is_verbal: Whether enough of those uses are a verb's base form.

select
    form_id,
    lower(form_lemmas.word) as word,
    case when term <> lower(term) then form_lemmas.word else lower(form_lemmas.word) end as written,
    coalesce(term, lower(forms.lemma)) as lemma,
    form_lemmas.pos,
    is_wordlike and form_lemmas.pos in ('NOUN', 'PROPN', 'ADJ', 'VERB') and general.word is null as may_modify,
    is_wordlike and form_lemmas.pos = 'NOUN' and vague.word is null as may_head,
    cast(sum(n) over (partition by lower(form_lemmas.word)) as bigint) as word_count,
    sum(case when form_lemmas.pos = 'VERB' and term = lower(form_lemmas.word) then verbal_one_in * n else 0 end)
        over (partition by lower(form_lemmas.word)) > sum(n) over (partition by lower(form_lemmas.word)) as is_verbal
from (select *, regexp_matches(word, '^\p{L}[^.@]*$') as is_wordlike from form_lemmas) as form_lemmas
join forms using (form_id)
cross join term_constants
left join general_words as general on general.word = lower(form_lemmas.word) and not general.is_vague
left join general_words as vague on vague.word = term and vague.is_vague
order by form_id
