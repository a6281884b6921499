-- Every place where a sentence occurs. A sentence that one line repeats has a row for each time.
-- key: none
-- kind: view

select stored_sentences.sentence_id, sources.path as source, stored_sentences.line
from stored_sentences
join sources using (source_id)
where sources.complete
