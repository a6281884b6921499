-- Each word form of the corpus, with its count and the spelling of the term that it belongs to.
-- A lemma is lower-cased, unless the corpus writes the noun with inner capitals amid ordinary words (AIDS).
-- key: form_id
-- kind: table

with used_forms as materialized (
    select form_id, word, coalesce(right_lemma, lower(lemma)) as lemma, pos, form_counts.n
    from forms
    join form_counts using (form_id)
    left join lemma_fixes on noun = case when pos = 'NOUN' then lower(word) end
),

-- A plural that is now and then tagged as a singular should not become a noun of its own.
noun_lemmas as (
    select
        lower(word) as lowered,
        lemma,
        row_number() over (partition by lower(word) order by sum(n) desc, length(lemma), lemma) as rank
    from used_forms
    where pos = 'NOUN'
    group by lower(word), lemma
),

counted_forms as materialized (
    select form_id, word, case when pos = 'NOUN' then noun_lemmas.lemma else used_forms.lemma end as lemma, pos, n
    from used_forms
    left join noun_lemmas on noun_lemmas.lowered = lower(word) and noun_lemmas.rank = 1
),

any_case as (
    select lower(word) as word, sum(n) as n
    from counted_forms
    group by lower(word)
),

-- The parser takes "species" for a plural, but the corpus hardly knows "specie". Only a large corpus can
-- show that a word is missing.
false_plurals as (
    select counted_forms.form_id
    from counted_forms
    left join any_case as singular on singular.word = counted_forms.lemma
    join any_case as plural on plural.word = lower(counted_forms.word)
    cross join term_constants
    where counted_forms.pos = 'NOUN' and plural.n >= false_plural_ratio * coalesce(singular.n, 1)
        and (select sum(n) from form_counts) > false_plural_corpus
),

cased_words as (
    select lone_capitals.word, min(left(lone_capitals.word, length(lone_capitals.word) - coalesce(length(ending), 0)))
        as singular
    from lone_capitals
    join any_case on any_case.word = lower(lone_capitals.word)
    left join plural_endings on ends_with(lone_capitals.word, ending)
        and regexp_matches(left(lone_capitals.word, -length(ending)), '\p{Lu}$')
    cross join term_constants
    where cased_one_in * lone_capitals.n >= any_case.n
    group by lone_capitals.word
)

select
    counted_forms.form_id,
    counted_forms.word,
    pos,
    case
        when pos in ('NOUN', 'PROPN') and cased_words.word is not null then cased_words.singular
        when false_plurals.form_id is not null then lower(counted_forms.word)
        when pos in ('NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV') then lemma
    end as term,
    n
from counted_forms
left join cased_words using (word)
left join false_plurals on false_plurals.form_id = counted_forms.form_id
