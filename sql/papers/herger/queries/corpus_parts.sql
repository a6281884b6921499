-- The sentences in two parts. The files are dealt out, largest first; a corpus of one file is cut by sentence.

with files as (
    select source_id, row_number() over (order by count(*) desc, min(path)) as place
    from parses
    join sources using (source_id)
    group by source_id
),

sides as (
    select
        parse_id,
        ordinal,
        case when (select count(*) from files) = 1 then sentence_id % 2 = 0 else place % 4 < 2 end as is_first
    from parses
    join files using (source_id)
)

select
    parse_id,
    ordinal,
    format('part {}, {:,} sentences', case when is_first then 1 else 2 end, count(*) over (partition by is_first))
        as part
from sides
