-- Each word form as patterns write it, with its term if it is a content word.
-- key: form_id
-- kind: table

select form_id, phrase_forms.word, phrase_forms.lemma, form_lemmas.pos, terms.term_id
from form_lemmas
join phrase_forms using (form_id)
left join terms on terms.term = form_lemmas.term and terms.pos = form_lemmas.pos
order by form_id
