-- The parse trees as all later steps read them: lower-cased words, one set of labels, and terms.
-- key: parse_id, position
-- kind: view

select
    parse_id,
    parses.ordinal,
    stored_tokens.position,
    stored_tokens.head,
    coalesce(label_names.name, stored_tokens.dep) as dep,
    form_terms.word,
    form_terms.pos,
    form_terms.term_id,
    stored_tokens.entity
from stored_tokens
join parses using (parse_id)
join form_terms using (form_id)
left join label_names on label_names.dep = stored_tokens.dep
