-- The parse trees before any multiword term is folded into one node.
-- key: parse_id, position
-- kind: view

select
    parse_id,
    stored_tokens.position,
    stored_tokens.head,
    coalesce(label_names.name, stored_tokens.dep) as dep,
    form_id,
    phrase_forms.word,
    written,
    lemma,
    pos,
    may_modify,
    may_head
from stored_tokens
join parses using (parse_id)
join phrase_forms using (form_id)
left join label_names on label_names.dep = stored_tokens.dep
