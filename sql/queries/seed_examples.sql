-- A sample of ordered pairs with the relation that the seeds suggest, "unrelated" where they suggest none.
-- It is drawn by a digest of the words, so it is the same on every run.

with seen as (
    select a_id, b_id from pair_totals
    union
    select a_id, b_id from extra_seed_matches
),

examples as (
    select x_id, y_id, coalesce(relation, 'unrelated') as relation, coalesce(votes, 0) as votes
    from (select a_id as x_id, b_id as y_id from seen union all select b_id, a_id from seen) as both_orders
    left join seed_labels using (x_id, y_id)
),

ranked as (
    select
        *,
        row_number() over (partition by relation order by md5(concat(x_id, ' ', y_id))) as rank
    from examples
)

select x_id, y_id, relation, votes
from ranked
where rank <= $size * case when relation = 'unrelated' then 3 else 1 end
order by rank, relation
