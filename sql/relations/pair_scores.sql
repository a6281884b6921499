-- The stored model's likeliest relation for both orders of each pair that has evidence.
-- key: x_id, y_id
-- kind: table
-- score: One-against-rest probabilities, scaled to sum to 1.

with pattern_weights as (
    select
        relation,
        regexp_replace(feature, ' \^-1$', '') as pattern,
        feature like '% ^-1' as inverse,
        sum(case when block = 'pair_patterns' then cast(weight as double) else 0 end) as if_present,
        sum(case when block = 'repeated_patterns' then cast(weight as double) else 0 end) as if_repeated,
        sum(case when block = 'pattern_shares' then cast(weight as double) else 0 end) as per_share
    from coefficients
    where block <> 'intercept'
    group by relation, feature
),

-- A sum of decimals does not depend on its order.
sums as (
    select
        case when evidence.inverse = pattern_weights.inverse then a_id else b_id end as x_id,
        case when evidence.inverse = pattern_weights.inverse then b_id else a_id end as y_id,
        relation,
        sum(cast(if_present + if_repeated * repeated + per_share * share as decimal(18, 9))) as weight
    from evidence
    join pattern_weights using (pattern)
    group by 1, 2, relation
),

seen as materialized (
    select a_id, b_id from pair_totals
    union
    select a_id, b_id from extra_seed_matches
),

probabilities as (
    select
        x_id,
        y_id,
        intercepts.relation,
        intercepts.weight + coalesce(sums.weight, 0) as logit,
        cast(1 / (1 + exp(-cast(intercepts.weight + coalesce(sums.weight, 0) as double))) as decimal(18, 15))
            as probability
    from (select a_id as x_id, b_id as y_id from seen union all select b_id, a_id from seen) as both_orders
    join coefficients as intercepts on intercepts.block = 'intercept'
    left join sums using (x_id, y_id, relation)
),

ranked as (
    select
        x_id,
        y_id,
        relation,
        cast(probability as double) / greatest(sum(probability) over (partition by x_id, y_id), 1e-15) as score,
        row_number() over (partition by x_id, y_id order by logit desc, relation) as rank
    from probabilities
)

select x_id, y_id, relation, score from ranked where rank = 1 order by x_id, y_id
