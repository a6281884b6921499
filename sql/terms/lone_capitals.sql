-- How often each word with an inner capital stands amid ordinary words.
-- Capitals beside more capitals are a heading, and show nothing about the word.
-- key: word
-- kind: table, heavy

with capitalised_tokens as materialized (
    select parse_id, stored_tokens.position, forms.word
    from stored_tokens
    join parses using (parse_id)
    join forms using (form_id)
    where regexp_matches(forms.word, '.\p{Lu}')
)

select own.word, count(*) as n
from capitalised_tokens as own
left join capitalised_tokens as previous on previous.parse_id = own.parse_id and previous.position = own.position - 1
left join capitalised_tokens as later on later.parse_id = own.parse_id and later.position = own.position + 1
where previous.word is null and later.word is null
group by own.word
