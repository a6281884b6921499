-- A sample of the discovered pairs that have enough patterns to show a topic, in both orders.

with sampled as (
    select a_id, b_id
    from pair_totals
    semi join discovered_pairs using (a_id, b_id)
    order by n < 100, md5(concat(a_id, ' ', b_id))
    limit $size // 2
)

select a_id as x_id, b_id as y_id from sampled
union all
select b_id, a_id from sampled
order by x_id, y_id
