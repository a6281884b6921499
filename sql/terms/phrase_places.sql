-- Each place of each noun phrase that occurs twice, or that a sentence names.
-- key: parse_id, start, position
-- kind: table, heavy
-- key_text: The phrase without its hyphens, which writers disagree on.

with spelled as (
    select noun_phrases.*, modifiers || lemma as phrase, replace(modifiers, '-', ' ') || lemma as key_text
    from noun_phrases
    join phrase_forms using (form_id)
),

kept as (
    select key_text from spelled group by key_text having count(*) > 1 or bool_or(is_named)
)

select parse_id, start, position, key_text, phrase, first_form_id, form_id, is_whole, is_named
from spelled
join kept using (key_text)
order by key_text
