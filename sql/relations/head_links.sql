-- Each established multiword term with its head, and the head rule's score for its being a kind of its head.
-- A centrifugal pump is a pump. But if the corpus calls a sea horse a fish, and no horse a fish, it is no horse.
-- key: x_id, y_id
-- kind: table

with stated as materialized (
    select x_id, y_id, max(strength) as strength, max(probability) as probability, max(denials) as denials
    from statements
    where relation = 'hypernym'
    group by x_id, y_id
),

best_kinds as (
    select x_id, y_id, row_number() over (partition by x_id order by strength desc, y_id) as rank
    from stated
    cross join relation_constants as constants
    where probability >= constants.surely_stated
),

links as (
    select
        own.term_id as x_id,
        own.head_id as y_id,
        coalesce(said.probability, 0) >= constants.stated as is_stated,
        coalesce(said.denials > said.strength, false) as is_denied,
        terms.n >= constants.head_common_uses as is_common,
        near.rank is not null as is_near,
        best_kinds.y_id is not null
            and coalesce(kind_head.head_id, best_kinds.y_id) <> own.head_id
            and coalesce(shared.strength, 0) = 0 as is_other_kind
    from term_heads as own
    join terms on terms.term_id = own.term_id
    left join stated as said on said.x_id = own.term_id and said.y_id = own.head_id
    left join best_kinds on best_kinds.x_id = own.term_id and best_kinds.rank = 1
    left join term_heads as kind_head on kind_head.term_id = best_kinds.y_id
    left join stated as shared on shared.x_id = own.head_id and shared.y_id = best_kinds.y_id
    left join fused_neighbours as near on near.term_id = own.term_id and near.neighbour_id = own.head_id
    cross join relation_constants as constants
    where own.is_established
)

select
    x_id,
    y_id,
    cast(
        case
            when is_denied then constants.head_denied
            when is_stated or (is_common and is_near) then constants.head_confirmed
            when is_other_kind then constants.head_of_another_kind
            else constants.head_usual
        end as double
    ) as score
from links
cross join relation_constants as constants
order by x_id
