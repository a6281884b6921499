-- Each word form of the corpus, with its count and the spelling of the term that it belongs to.
-- A lemma is lower-cased, unless the corpus writes the noun with inner capitals amid ordinary words (AIDS).
-- key: form_id
-- kind: table

with form_counts as (
    select form_id, count(*) as n
    from stored_tokens
    join parses using (parse_id)
    group by form_id
),

counted_forms as materialized (
    select forms.*, form_counts.n
    from forms
    join form_counts using (form_id)
),

capitalised_tokens as materialized (
    select parse_id, stored_tokens.position, counted_forms.word
    from stored_tokens
    join parses using (parse_id)
    join counted_forms using (form_id)
    where regexp_matches(counted_forms.word, '.\p{Lu}')
),

-- Capitals beside more capitals are a heading, and show nothing about the word.
lone_capitals as (
    select own.word, count(*) as n
    from capitalised_tokens as own
    left join capitalised_tokens as previous
        on previous.parse_id = own.parse_id and previous.position = own.position - 1
    left join capitalised_tokens as following
        on following.parse_id = own.parse_id and following.position = own.position + 1
    where previous.word is null and following.word is null
    group by own.word
),

any_case as (
    select lower(word) as word, sum(n) as n
    from counted_forms
    group by lower(word)
),

cased_words as (
    select lone_capitals.word, regexp_replace(lone_capitals.word, '(\p{Lu})s$', '\1') as singular
    from lone_capitals
    join any_case on any_case.word = lower(lone_capitals.word)
    where 10 * lone_capitals.n >= any_case.n
)

select
    form_id,
    counted_forms.word,
    pos,
    case
        when pos in ('NOUN', 'PROPN') then coalesce(cased_words.singular, lower(lemma))
        when pos in ('VERB', 'ADJ', 'ADV') then lower(lemma)
    end as term,
    n
from counted_forms
left join cased_words using (word)
