-- What the sentences say about each ordered pair, by each set of weights in coefficients.
-- key: x_id, y_id, weight_set, relation
-- kind: table
-- strength: Minus the logarithm of the probability that every path is wrong. Repeating a path counts less and less.
-- probability: That of its surest path between whole terms, or 0. "Soil fertility" says nothing sure of fertility.
-- denials: How many sentences deny it.
-- example: The ordinal, in parses, of a sentence with that path.

with weighed as (
    select
        case when inverse = reversed then a_id else b_id end as x_id,
        case when inverse = reversed then b_id else a_id end as y_id,
        weight_set,
        relation,
        n,
        denied,
        probability,
        example,
        contains(case when reversed then y_marks else x_marks end, '+')
            or (relation <> 'hypernym' and contains(case when reversed then x_marks else y_marks end, '+'))
            as is_fragment
    from path_counts
    join path_weights using (path, x_marks, y_marks)
)

select
    x_id,
    y_id,
    weight_set,
    relation,
    cast(sum(cast(case when denied then 0 else -ln(constants.past_certainty - probability) * log2(1 + n) end
        as decimal(18, 6))) as float) as strength,
    cast(max(case when denied or is_fragment then 0 else probability end) as float) as probability,
    cast(sum(case when denied and probability >= constants.stated then n else 0 end) as integer) as denials,
    cast(min(uncertainty * 4294967296 + example) % 4294967296 as integer) as example
from (
    select *, cast(floor(case when denied or is_fragment then 1000 else 1000 - 1000 * probability end) as bigint) as uncertainty
    from weighed
) as with_uncertainty
cross join relation_constants as constants
group by x_id, y_id, weight_set, relation
order by x_id, y_id
