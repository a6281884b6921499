-- The pairs from which the bootstrap starts, each in both orders: the user's seeds, or else our surest relations.
-- key: x_id, y_id, relation
-- kind: table, on demand

with surest as (
    select
        x_id,
        y_id,
        replace(relation, 'cohyponym', 'sibling') as relation,
        row_number() over (partition by relation order by score desc, x_id, y_id) as rank
    from listed_relations
    where not exists (select 1 from bootstrap_pairs)
),

forwards as (
    select x_id, y_id, relation from bootstrap_pair_ids
    union
    select x_id, y_id, relation from surest cross join params where rank <= params.own_seeds
)

select x_id, y_id, relation from forwards
union
select y_id, x_id, coalesce(inverse, relation || ' ^-1') from forwards left join relation_inverses using (relation)
