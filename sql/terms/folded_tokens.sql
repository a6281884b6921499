-- The tokens of term_spans. A span's head has the term's id, and its other tokens have none.
-- key: parse_id, position
-- kind: table, heavy

with tokens_of_spans as (
    select parse_id, start, position as head, term, unnest(generate_series(start, stop)) as position from term_spans
)

select
    parse_id,
    cast(position as integer) as position,
    start,
    case when position = head then term_id end as term_id
from tokens_of_spans
join terms on terms.term = tokens_of_spans.term and terms.pos = 'NOUN'
order by parse_id, position
