-- How often each word form occurs in the distinct sentences.
-- key: form_id
-- kind: table, heavy

select form_id, count(*) as n
from stored_tokens
join parses using (parse_id)
group by form_id
