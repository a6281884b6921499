-- The terms of $linked and the commonest others, with their variants and their nearest terms.
with chosen as materialized (
    select term_id, term, pos, n
    from terms
    where pos <> 'PROPN' or term in (select term from query_table($linked))
    qualify row_number() over (partition by term order by pos = 'NOUN' desc, n desc, pos) = 1
    order by term in (select term from query_table($linked)) desc, n desc, term
    limit (select count(*) from query_table($linked)) + $others
),

nearest as (
    select chosen.term, string_agg(other.term, chr(9) order by rank) as neighbours
    from fused_neighbours
    join chosen using (term_id)
    join terms as other on other.term_id = neighbour_id
    where rank <= 8
    group by chosen.term
),

written as (
    select term, string_agg(variant, chr(9) order by variant) as variants
    from term_variants
    semi join chosen using (term)
    group by term
)

select term, n, coalesce(neighbours, '') as neighbours, coalesce(variants, '') as variants
from chosen
left join nearest using (term)
left join written using (term)
order by n desc, term
