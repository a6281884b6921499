-- Each distinct sentence of the corpus.
-- key: sentence_id
-- kind: view
-- sentence_id: A digest of the text, the same in every database.
-- source: The first file by name that holds it. The view occurrences lists them all.

select parses.sentence_id, sources.path as source, stored_sentences.text
from parses
join stored_sentences using (parse_id)
join sources on sources.source_id = parses.source_id
