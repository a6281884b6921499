-- The dependencies between terms, with prepositions collapsed: "neck of the guitar" is (neck, prep_of, guitar).
-- Schemes that hang the noun on its preposition, and those that hang the preposition on the noun, agree here.
-- key: parse_id, position
-- kind: view

with heading_prepositions as (
    select parse_id, position, head, word
    from nodes
    where dep in ('prep', 'agent', 'dative') or (pos = 'ADP' and dep <> 'case')
),

hanging_prepositions as (
    select parse_id, head, min_by(word, position) as word
    from nodes
    where dep = 'case' and pos = 'ADP'
    group by parse_id, head
),

dependents as (
    select
        mentions.parse_id,
        mentions.position,
        mentions.term_id,
        case when mentions.dep = 'pobj' then above.head else mentions.head end as head,
        case
            when mentions.dep = 'pobj' then 'prep_' || above.word
            when below.word is not null and regexp_matches(mentions.dep, '^(nmod|obl)') then 'prep_' || below.word
            else mentions.dep
        end as label
    from mentions
    left join heading_prepositions as above on above.parse_id = mentions.parse_id and above.position = mentions.head
    left join hanging_prepositions as below on below.parse_id = mentions.parse_id and below.head = mentions.position
)

select
    dependents.parse_id,
    dependents.position,
    dependents.head,
    governors.term_id as governor_id,
    dependents.label,
    dependents.term_id as dependent_id
from dependents
join mentions as governors on governors.parse_id = dependents.parse_id and governors.position = dependents.head
