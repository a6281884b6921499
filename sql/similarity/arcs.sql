-- The dependencies between terms, with prepositions collapsed: "neck of the guitar" is (neck, prep_of, guitar).
-- Schemes that hang the noun on its preposition, and those that hang the preposition on the noun, agree here.
-- key: none
-- kind: stream

with relevant as materialized (
    select parse_id, position, head, dep, term_id, word, pos = 'ADP' as is_adposition
    from nodes
    where term_id is not null or pos = 'ADP' or dep in ('prep', 'agent', 'dative')
),

mentioned as (
    select * from relevant where term_id is not null
),

heading_prepositions as (
    select parse_id, position, head, word
    from relevant
    where dep in ('prep', 'agent', 'dative') or (is_adposition and dep <> 'case')
),

hanging_prepositions as (
    select parse_id, head, min_by(word, position) as word
    from relevant
    where dep = 'case' and is_adposition
    group by parse_id, head
),

dependents as (
    select
        mentioned.parse_id,
        mentioned.position,
        mentioned.term_id,
        case when mentioned.dep = 'pobj' then above.head else mentioned.head end as head,
        case
            when mentioned.dep = 'pobj' then 'prep_' || above.word
            when below.word is not null and regexp_matches(mentioned.dep, '^(nmod|obl)') then 'prep_' || below.word
            else mentioned.dep
        end as label
    from mentioned
    left join heading_prepositions as above on above.parse_id = mentioned.parse_id and above.position = mentioned.head
    left join hanging_prepositions as below on below.parse_id = mentioned.parse_id and below.head = mentioned.position
)

select governors.term_id as governor_id, dependents.label, dependents.term_id as dependent_id
from dependents
join mentioned as governors on governors.parse_id = dependents.parse_id and governors.position = dependents.head
