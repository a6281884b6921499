-- The sentences in two parts. The files are dealt out, largest first; a corpus of one file is cut by sentence.

with files as (
    select source, row_number() over (order by count(*) desc, source) as place
    from parses
    group by source
),

sides as (
    select
        parse_id,
        ordinal,
        case when (select count(*) from files) = 1 then sentence_id % 2 = 0 else place % 4 < 2 end as is_first
    from parses
    join files using (source)
)

select
    parse_id,
    ordinal,
    format('part {}, {:,} sentences', case when is_first then 1 else 2 end, count(*) over (partition by is_first))
        as part
from sides
