-- The noun phrases, scored as terms.
-- key: key_text
-- kind: table
-- association: Normalised PMI between the first word and the noun, from -1 to 1.
-- termhood: The C-value of Frantzi et al. (2000), over the uses that no longer phrase holds.
-- is_term: Whether it is frequent and tight enough, and the stop list allows it.

with total as (
    select cast(sum(n) as double) as n from form_lemmas
),

nouns as (
    select term, cast(sum(n) as double) as n from form_lemmas where pos = 'NOUN' group by term
),

variants as (
    select
        key_text,
        phrase,
        max(noun.lemma) as head,
        count(*) as n,
        count(*) filter (where is_whole) as whole,
        bool_or(is_named) as is_named,
        max(modifier.word_count) as modifier_count,
        count(*) filter (where start = 1 and modifier.is_verbal) as orders,
        bool_or(modifier.pos = 'NOUN') as is_compound
    from phrase_places
    join phrase_forms as noun using (form_id)
    join phrase_forms as modifier on modifier.form_id = first_form_id
    group by key_text, phrase
),

counted as (
    select
        key_text,
        min_by(phrase, place) as phrase,
        min_by(head, place) as head,
        cast(sum(n) as bigint) as n,
        cast(sum(whole) as bigint) as whole,
        bool_or(is_named) as is_named,
        max(modifier_count) as modifier_count,
        cast(sum(orders) as bigint) as orders,
        bool_or(is_compound) as is_compound
    from (select *, row_number() over (partition by key_text order by n desc, phrase) as place from variants) as ranked
    group by key_text
),

stopped as (
    select distinct key_text
    from (
        select key_text, unnest(string_split(lower(key_text), ' ')) as word from counted
        union all
        select key_text, lower(key_text) from counted
    ) as parts
    join stop_words using (word)
),

scored as (
    select
        counted.*,
        ln(counted.n * total.n / (modifier_count * nouns.n)) / ln((total.n + 1) / counted.n) as association,
        log2(1 + greatest(2, len(string_split(key_text, ' ')))) * whole as termhood,
        -- Parsers take the order "Roll dough" for a compound.
        (whole - orders) / (params.min_term_count + floor(total.n / tokens_per_extra_use)) as uses
    from counted
    join nouns on nouns.term = counted.head
    cross join total
    cross join params
    cross join term_constants
)

select
    key_text,
    phrase,
    head,
    n,
    scored.association,
    termhood,
    scored.association >= params.min_term_association * case when is_compound then compound_association_share else 1 end
        and uses >= case
            when is_compound or scored.association >= tight_association then 1
            when strpos(key_text, ' ') between 1 and short_adjective_letters + 1 then short_adjective_uses
            else 1
        end as is_term,
    is_named
from scored
anti join stopped using (key_text)
cross join params
cross join term_constants
