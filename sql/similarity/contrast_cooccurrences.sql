-- Each two terms that stand in a pattern that antonyms favour, such as "either X or Y" (Lin et al. 2003).
-- key: none
-- kind: ephemeral

with relevant as materialized (
    select
        parse_id,
        start,
        position,
        term_id,
        pos in ('NOUN', 'PROPN') as is_noun,
        case when word in (select link from contrast_patterns union select opener from contrast_patterns)
            then word end as word
    from nodes
)

select earlier.term_id, later.term_id as other_id
from relevant as links
join contrast_patterns on contrast_patterns.link = links.word
join relevant as earlier on earlier.parse_id = links.parse_id and earlier.position = links.start - 1
join relevant as later on later.parse_id = links.parse_id and later.start = links.position + 1
left join relevant as openers on openers.parse_id = links.parse_id and openers.position = earlier.start - 1
where contrast_patterns.opener in (openers.word, '') and not (is_loose and earlier.is_noun)
    and earlier.term_id <> later.term_id
