-- The tokens of each distinct sentence, as the parser or the file gave them.
-- key: sentence_id, position
-- kind: view
-- position: From 1.
-- pos: The coarse, universal part of speech.
-- tag: The parser's own, finer part of speech.
-- head: The position of the token's head, or 0 for the root.

select
    parses.sentence_id,
    stored_tokens.position,
    forms.word,
    forms.lemma,
    forms.pos,
    forms.tag,
    stored_tokens.head,
    stored_tokens.dep,
    stored_tokens.entity
from stored_tokens
join parses using (parse_id)
join forms using (form_id)
