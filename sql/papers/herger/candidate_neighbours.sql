-- The neighbours from which candidate pairs are drawn: an outside thesaurus's if there is one, and ours otherwise.
-- key: term_id, neighbour_id
-- kind: view

with nouns as (
    select spelling, term_id, row_number() over (partition by spelling order by weight desc, term_id) as rank
    from spellings
    where pos = 'NOUN' and exists (select 1 from given_thesaurus)
)

select term_id, neighbour_id, cast(overlap as double) as score
from neighbours
where not exists (select 1 from given_thesaurus)
union all
select own.term_id, other.term_id, max(score)
from given_thesaurus
join nouns as own on own.spelling = lower(word) and own.rank = 1
join nouns as other on other.spelling = lower(neighbour) and other.rank = 1
where own.term_id <> other.term_id
group by own.term_id, other.term_id
