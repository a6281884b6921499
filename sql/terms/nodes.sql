-- The parse trees as all later steps read them: lower-cased words, one set of labels, and one node for each term.
-- key: parse_id, position
-- kind: view
-- start: Where a multiword term starts. Its word and its position are those of its head.

select
    stored_tokens.parse_id,
    parses.ordinal,
    coalesce(folded.start, stored_tokens.position) as start,
    stored_tokens.position,
    stored_tokens.head,
    coalesce(label_names.name, stored_tokens.dep) as dep,
    form_terms.word,
    form_terms.lemma,
    case when folded.term_id is null then form_terms.pos else 'NOUN' end as pos,
    coalesce(folded.term_id, form_terms.term_id) as term_id,
    stored_tokens.entity
from stored_tokens
join parses using (parse_id)
join form_terms using (form_id)
left join label_names on label_names.dep = stored_tokens.dep
left join folded_tokens as folded
    on folded.parse_id = stored_tokens.parse_id and folded.position = stored_tokens.position
where folded.start is null or folded.term_id is not null
