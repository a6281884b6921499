-- Each word form as patterns write it, with its term if it is a content word.
-- key: form_id
-- kind: table

select form_lemmas.form_id, lower(form_lemmas.word) as word, form_lemmas.pos, terms.term_id
from form_lemmas
left join terms on terms.term = form_lemmas.term and terms.pos = form_lemmas.pos
order by form_lemmas.form_id
