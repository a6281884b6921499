-- The rows of relation_sentences, with the file's id in place of its path, which may change.
-- key: x, y
-- kind: table, on demand

with examples as materialized (
    select x_id, y_id, sentence_id, parse_id, source_id, path as source
    from relation_examples
    join parses on parses.ordinal = example
    join sources using (source_id)
),

places as (
    select sentence_id, min(line) as line, min(page) as page
    from occurrences
    semi join examples using (sentence_id, source)
    group by sentence_id
)

select
    x_terms.term as x,
    y_terms.term as y,
    relation,
    score,
    origin,
    inferred,
    stored_sentences.text as sentence,
    examples.source_id,
    places.line,
    places.page
from listed_relations
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
left join examples using (x_id, y_id)
left join stored_sentences on stored_sentences.parse_id = examples.parse_id
left join places on places.sentence_id = examples.sentence_id
order by relation, x, y
