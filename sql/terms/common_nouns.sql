-- The terms that discovery may pair: common nouns that look like words, and the user's own terms.
-- In Chinese, one character is a word.
-- key: term_id
-- kind: table

select term_id
from terms
cross join params
where pos = 'NOUN' and (
    term in (select term from term_spans where is_listed)
    or (
        (length(term) >= params.min_noun_length or regexp_matches(term, '\p{Han}'))
        and regexp_matches(term, '^\p{L}[^0-9.+@]*$')
    )
)
