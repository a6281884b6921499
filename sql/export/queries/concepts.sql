-- Each term of the taxonomy or the partonomy, with its links, its variants and the sentence of its surest link.
with links as materialized (
    select narrower as term, 'hypernym' as link, broader as other from taxonomy
    union all
    select broader, 'hyponym', narrower from taxonomy
    union all
    select part, 'holonym', whole from partonomy
    union all
    select whole, 'meronym', part from partonomy
    union all
    select term, 'variant', variant
    from term_variants
    where term in (from (select narrower from taxonomy union select broader from taxonomy))
        or term in (from (select part from partonomy union select whole from partonomy))
),

examples as (
    select term, first(sentence order by place, inferred, score desc, sentence) as other
    from (
        select x as term, 1 as place, inferred, score, sentence, relation from relation_sentences
        union all
        select y, 2, inferred, score, sentence, relation from relation_sentences
    )
    where sentence is not null and relation in ('hypernym', 'meronym') and term in (select term from links)
    group by term
)

select term, link, other from links
union all
select term, 'example', other from examples
order by all
