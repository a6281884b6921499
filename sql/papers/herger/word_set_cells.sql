-- The set algebra of each requested pair's two word sets: seven blocks for each family.
-- Two features in brackets carry over to unseen words: that a set holds the other word, and how many both share.
-- key: x_id, y_id, block, feature
-- kind: view, on demand
-- value: The greater of the two words' values, or in an intersection the lesser.

with sides as (
    select x_id, y_id, family, feature, value, 'x' as side, member_id = y_id as is_other
    from requested_pairs
    join word_sets on term_id = x_id
    union all
    select x_id, y_id, family, feature, value, 'y', member_id = x_id
    from requested_pairs
    join word_sets on term_id = y_id
),

named as (
    select x_id, y_id, family, side, value, case when is_other then '(the other word)' else feature end as feature
    from sides
),

members as (
    select
        x_id,
        y_id,
        family,
        feature,
        max(value) filter (where side = 'x') as of_x,
        max(value) filter (where side = 'y') as of_y
    from named
    group by x_id, y_id, family, feature
),

cells as (
    select
        x_id,
        y_id,
        family || '_' || operation as block,
        feature,
        case
            when operation = 'x' or (operation = 'x_only' and of_y is null) then of_x
            when operation = 'y' or (operation = 'y_only' and of_x is null) then of_y
            when operation = 'union' then greatest(of_x, of_y)
            when operation = 'intersection' and of_x + of_y is not null then least(of_x, of_y)
            when operation = 'difference' and of_x + of_y is null then coalesce(of_x, of_y)
        end as value
    from members
    cross join (
        values ('x'), ('y'), ('union'), ('intersection'), ('difference'), ('x_only'), ('y_only')
    ) as operations (operation)
)

select x_id, y_id, block, feature, value from cells where value is not null
union all
select x_id, y_id, family || '_intersection', '(at least ' || size || ')', 1
from members
cross join (values (1), (2), (4), (8)) as sizes (size)
where of_x + of_y is not null
group by x_id, y_id, family, size
having count(*) >= size
