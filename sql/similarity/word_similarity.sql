-- Six measures between any two terms of one part of speech that share a context, weighted by LMI.
-- It is worked out as you ask, so filter it by term.
-- key: term, pos, neighbour
-- kind: view
-- weeds_prec: The share of the term's weight that lies in contexts which the neighbour has too.
-- clarke_de: The share of the term's weight that the neighbour's weight covers.
-- inv_cl: High where the neighbour covers the term, and the term does not cover the neighbour.

with shared as (
    select
        terms.term,
        terms.pos,
        own.term_id,
        other.term_id as neighbour_id,
        count(*) as overlap,
        cast(sum(cast(own.lmi * other.lmi as decimal(32, 9))) as double) as product,
        cast(sum(cast(own.lmi as decimal(24, 9))) as double) as included,
        cast(sum(cast(least(own.lmi, other.lmi) as decimal(24, 9))) as double) as covered
    from terms
    join word_features as own on own.term_id = terms.term_id
    join word_features as other on other.context_id = own.context_id
    where other.term_id <> own.term_id
    group by terms.term, terms.pos, own.term_id, other.term_id
)

select
    shared.term,
    terms.term as neighbour,
    overlap,
    least(product / (own.length * other.length), 1) as cosine,
    overlap / (own.contexts + other.contexts - overlap) as jaccard,
    included / own.total as weeds_prec,
    covered / own.total as clarke_de,
    sqrt(covered / own.total * (1 - covered / other.total)) as inv_cl,
    shared.pos
from shared
join terms on terms.term_id = neighbour_id and terms.pos = shared.pos
join word_norms as own on own.term_id = shared.term_id
join word_norms as other on other.term_id = neighbour_id
