-- A sample of ordered pairs with the relation that the seeds suggest, "unrelated" where they suggest none.
-- It is drawn by a digest of the words, so it is the same on every run.

with seen as (
    select a_id, b_id from pair_totals
    union
    select a_id, b_id from extra_seed_matches
),

-- Where a relation has plenty of pairs that two matches confirm, a lone match is taken for noise.
trusted_labels as (
    select x_id, y_id, relation
    from seed_labels
    where votes > 1 or relation not in (
        select relation from seed_labels where votes > 1 group by relation having count(*) >= 500
    )
),

examples as (
    select x_id, y_id, coalesce(relation, 'unrelated') as relation
    from (select a_id as x_id, b_id as y_id from seen union all select b_id, a_id from seen) as both_orders
    left join trusted_labels using (x_id, y_id)
),

ranked as (
    select
        *,
        row_number() over (partition by relation order by md5(concat(x_id, ' ', y_id))) as rank
    from examples
)

select x_id, y_id, relation
from ranked
where rank <= $size * case when relation = 'unrelated' then $unrelated else 1 end
order by rank, relation
