-- How often two terms stand within one window of each other. A window of 3 reaches two words to each side.
-- key: a_id, b_id
-- kind: table

with following as (
    select
        term_id,
        position,
        lead(term_id, 1) over later as id_1, lead(position, 1) over later as at_1,
        lead(term_id, 2) over later as id_2, lead(position, 2) over later as at_2,
        lead(term_id, 3) over later as id_3, lead(position, 3) over later as at_3,
        lead(term_id, 4) over later as id_4, lead(position, 4) over later as at_4,
        lead(term_id, 5) over later as id_5, lead(position, 5) over later as at_5
    from mentions
    window later as (partition by parse_id order by position)
),

meetings as (
    select
        term_id,
        unnest([id_1, id_2, id_3, id_4, id_5]) as other_id,
        unnest([at_1, at_2, at_3, at_4, at_5]) - position as distance
    from following
)

select least(term_id, other_id) as a_id, greatest(term_id, other_id) as b_id, cast(count(*) as integer) as n
from meetings
cross join params
where distance < params.window_length and term_id <> other_id
group by 1, 2
order by a_id
