-- Every term that each word of $words may mean, with the share of its uses that it has.

with senses as (
    select word, words.pos, terms.term_id, terms.pos as term_pos, terms.n, lower(terms.term) = lower(word) as is_lemma
    from query_table($words) as words
    join spellings on spellings.spelling = lower(word)
    join terms on terms.term_id = spellings.term_id
    where coalesce(words.pos, terms.pos) in (terms.pos, replace(terms.pos, 'PROPN', 'NOUN'))
),

weighed as (
    -- A word that is a lemma seldom stands for the inflection of another.
    select *, n * case when is_lemma then 50 else 1 end as weight from senses
)

select word, pos, term_id, term_pos, weight / sum(weight) over (partition by word, pos) as share
from weighed
order by word, pos, share desc, term_id
