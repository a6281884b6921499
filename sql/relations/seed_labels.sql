-- The relation that the seeds suggest for each ordered pair. The model learns from these when there are no labels.
-- key: x_id, y_id
-- kind: table
-- votes: How many matches support it, less those of "unrelated" seeds.

with matches as (
    select
        case when inverse = reversed then a_id else b_id end as x_id,
        case when inverse = reversed then b_id else a_id end as y_id,
        relation,
        n
    from seed_matches
    join seed_patterns using (pattern)
),

directed as (
    select x_id, y_id, relation, n from matches
    union all
    select y_id, x_id, relation, n from matches where relation in (select name from relation_types where is_symmetric)
),

votes as (
    select x_id, y_id, relation, cast(sum(n) as integer) as votes
    from directed
    group by x_id, y_id, relation
),

net_votes as (
    select votes.x_id, votes.y_id, votes.relation, votes.votes - coalesce(vetoes.votes, 0) as votes
    from votes
    left join votes as vetoes on vetoes.x_id = votes.x_id and vetoes.y_id = votes.y_id and vetoes.relation = 'unrelated'
),

-- Both orders of a pair compete, so a hypernym has one direction.
ranked as (
    select
        net_votes.*,
        rank() over (
            partition by least(x_id, y_id), greatest(x_id, y_id)
            order by votes * case when is_symmetric then constants.symmetric_vote else constants.other_vote end desc,
                relation
        ) as rank
    from net_votes
    left join relation_types on name = relation
    cross join relation_constants as constants
    where votes > 0
)

select x_id, y_id, relation, votes from ranked where rank = 1
