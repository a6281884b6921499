-- Every place where a sentence occurs. A sentence that one line repeats has a row for each time.
-- key: none
-- kind: view
-- line: Where it starts: a line of text, a paragraph of a Word file or a row of a Parquet file. A PDF has none.
-- page: Where it starts in a PDF, from 1.

select
    stored_sentences.sentence_id,
    sources.path as source,
    case when sources.format is distinct from 'pdf' then stored_sentences.line end as line,
    case when sources.format = 'pdf' then stored_sentences.line end as page
from stored_sentences
join sources using (source_id)
where sources.complete
