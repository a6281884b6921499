-- The noun that heads each multiword term.
-- key: term_id
-- kind: table
-- is_established: Whether it is listed or frequent. Otherwise a sentence named it, and nothing more is known.
-- example: The ordinal, in parses, of a sentence that holds it.

with heads as (
    select
        term,
        lemma as head,
        bool_or(is_listed) as is_listed,
        min(ordinal) as example,
        row_number() over (partition by term order by count(*) desc, lemma) as place
    from term_spans
    join phrase_forms using (form_id)
    join parses using (parse_id)
    where stop > start
    group by term, lemma
)

select
    own.term_id,
    noun.term_id as head_id,
    is_listed or coalesce(phrases.is_term, false) as is_established,
    example
from heads
join terms as own on own.term = heads.term and own.pos = 'NOUN'
join terms as noun on noun.term = heads.head and noun.pos = 'NOUN'
left join phrases on phrases.phrase = heads.term
where place = 1 and own.term_id <> noun.term_id
order by own.term_id
