-- The steps of the view funnel that concern pairs, for asked_pairs.

with totals as (
    select pattern, sum(n) as n from subtree_counts group by pattern
)

select 3 as step, (select count(*) from (select distinct a_id, b_id from asked_pairs)) as given_pairs
union all
select 4, count(*) from pair_totals
union all
select 5, 2 * count(*) from pair_totals
union all
select 6, count(*) from totals
union all
select 7, 2 * count(*) from totals
union all
select 8, count(*) from totals cross join params where n >= params.min_pattern_count
