-- The user's stop list, as it is written and with its last word in the singular, in lower case and without hyphens.
-- key: word
-- kind: view

with listed as (
    select replace(lower(term), '-', ' ') as word, regexp_extract(lower(term), '[^ -]*$') as last_word
    from term_list
    where is_stop
)

select word from listed
union
select left(listed.word, length(listed.word) - length(last_word)) || lower(lemma)
from listed
join phrase_forms on phrase_forms.word = last_word and pos = 'NOUN'
