-- Each sentence at each of its places, with what the document's layout says of it. Parsed files have no layout.
-- Its kind is paragraph, heading, item, term, definition, cell, header, caption or note.
-- key: source, block, position
-- kind: view
-- block: The number of its paragraph, heading, list item or cell in the file, from 1.
-- position: Of the sentence in the block, from 1.
-- depth: A heading's level, or how many lists the block is in.
-- heading: The nearest above it. For a heading, the nearest of a higher level.
-- lead_in: The last sentence before its list or table, or of the item that it is inside.
-- lead_in_block: The block that holds the lead-in.
-- term: The term that it defines. Several are parted by " / ", as are several headers.
-- definition: The sentence, less the term if it starts with that.
-- table_block: The first block of its table.
-- defined: What is marked up as the defining use of a term, as by HTML's dfn.

with linked_texts as (
    select source_id, block, string_agg(text, ' ' order by parse_id) as whole, max_by(text, parse_id) as last_sentence
    from stored_sentences
    semi join (select source_id, other as block from stored_links) using (source_id, block)
    group by source_id, block
),

linked as (
    select
        links.source_id,
        links.block,
        max(whole) filter (where role = 'heading') as heading,
        max(last_sentence) filter (where role = 'lead_in') as lead_in,
        max(other) filter (where role = 'lead_in') as lead_in_block,
        string_agg(whole, ' / ' order by other) filter (where role = 'term') as term,
        string_agg(whole, ' / ' order by other) filter (where role = 'row_header') as row_header,
        string_agg(whole, ' / ' order by other) filter (where role = 'column_header') as column_header
    from stored_links as links
    join linked_texts on linked_texts.source_id = links.source_id and linked_texts.block = links.other
    group by links.source_id, links.block
),

emphasis as (
    select
        parse_id,
        list(text order by start) filter (where kind = 'bold') as bold,
        list(text order by start) filter (where kind = 'italic') as italic,
        list(text order by start) filter (where kind = 'defined') as defined,
        max(start + length(text)) filter (where kind = 'term') as after_term
    from stored_spans
    group by parse_id
),

leading_terms as (
    select source_id, block, string_agg(stored_spans.text, ' ' order by parse_id) as term
    from stored_spans
    join stored_sentences using (parse_id)
    where kind = 'term'
    group by source_id, block
)

select
    sources.path as source,
    block,
    cast(row_number() over (partition by sources.path, block order by parse_id) as integer) as position,
    sentence_id,
    kind,
    depth,
    stored_sentences.text,
    heading,
    lead_in,
    lead_in_block,
    coalesce(leading_terms.term, linked.term) as term,
    case
        when coalesce(leading_terms.term, linked.term) is not null
            then nullif(regexp_replace(substr(text, coalesce(after_term, 1)), '^ ?[:：–—] ?|^ - ', ''), '')
    end as definition,
    table_block,
    table_row,
    table_column,
    row_header,
    column_header,
    coalesce(bold, []) as bold,
    coalesce(italic, []) as italic,
    coalesce(defined, []) as defined,
    case when sources.format <> 'pdf' then stored_sentences.line end as line,
    case when sources.format = 'pdf' then stored_sentences.line end as page
from stored_sentences
join stored_blocks using (source_id, block)
join sources using (source_id)
left join linked using (source_id, block)
left join leading_terms using (source_id, block)
left join emphasis using (parse_id)
where sources.complete
