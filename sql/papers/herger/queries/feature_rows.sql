-- pair_features for one order of each pair, as far as rank $rank. A pattern's inverse has the next column.

with numbered as (
    select a_id, b_id, cast(row_number() over (order by a_id, b_id) - 1 as integer) as "row" from pair_norms
)

select "row", 2 * pattern_id + cast(inverse as integer) as "column", cast(lmi as float) as value
from strongest_patterns
join numbered using (a_id, b_id)
where rank <= $rank
