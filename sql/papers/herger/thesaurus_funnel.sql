-- How many entries of the thesaurus each filter leaves as candidates (Herger 2014, Table 4.2).
-- key: step
-- kind: view

with lists as materialized (
    select
        terms.pos = 'NOUN' as is_noun,
        count(*) as entries,
        count(own.term_id + other.term_id) as wordlike
    from candidate_neighbours as neighbours
    join terms on terms.term_id = neighbours.term_id
    left join common_nouns as own on own.term_id = neighbours.term_id
    left join common_nouns as other on other.term_id = neighbours.neighbour_id
    group by neighbours.term_id, terms.pos
),

steps as (
    select 1 as step, 'entries' as what, sum(entries) as n from lists
    union all
    select 2, 'of common nouns', sum(entries) from lists where is_noun
    union all
    select 3, 'that look like words', sum(wordlike) from lists
    union all
    select step, 'top ' || top, sum(least(wordlike, top))
    from lists
    cross join (values (4, 100), (5, 50), (6, 25)) as cuts (step, top)
    group by step, top
)

select step, what, cast(coalesce(n, 0) as bigint) as n from steps order by step
