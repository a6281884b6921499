-- How often two terms stand in a pattern that antonyms favour, such as "either X or Y" (Lin et al. 2003).
-- key: term_id, other_id
-- kind: table

with contrasts as (
    -- Between nouns, the looser patterns join siblings far more often than opposites.
    select opener, link, is_loose
    from (
        values
            ('from', 'to', false), ('either', 'or', false), ('whether', 'or', false), ('neither', 'nor', false),
            ('', 'vs', false), ('', 'vs.', false), ('', 'versus', false), ('从', '到', false), ('', '还是', false),
            ('both', 'and', true), ('between', 'and', true), ('', 'or', true), ('', '或', true)
    ) as patterns (opener, link, is_loose)
),

links as materialized (
    select parse_id, position, word from nodes where word in (select link from contrasts)
),

openers as (
    select parse_id, position, word from nodes where word in (select opener from contrasts)
),

opened as materialized (
    select links.parse_id, links.position, earlier.term_id
    from links
    join mentions as earlier on earlier.parse_id = links.parse_id and earlier.position = links.position - 1
    left join openers on openers.parse_id = links.parse_id and openers.position = links.position - 2
    join contrasts on contrasts.link = links.word and contrasts.opener in (openers.word, '')
    join terms on terms.term_id = earlier.term_id
    where not (is_loose and terms.pos in ('NOUN', 'PROPN'))
),

meetings as materialized (
    select opened.term_id, later.term_id as other_id
    from opened
    join mentions as later on later.parse_id = opened.parse_id and later.position = opened.position + 1
)

select term_id, other_id, cast(count(*) as integer) as n
from (select term_id, other_id from meetings union all select other_id, term_id from meetings) as both_ways
where term_id <> other_id
group by term_id, other_id
order by term_id, other_id
