-- Three measures between any two pairs that share a row of pair_features.
-- It is worked out as you ask, so filter it by x and y.
-- key: x, y, other_x, other_y
-- kind: view
-- cosine: Over LMI.

select
    x,
    y,
    other_x.term as other_x,
    other_y.term as other_y,
    overlap,
    least(product / other.length, 1) as cosine,
    overlap / (pair_overlaps.patterns + other.patterns - overlap) as jaccard,
    x_id,
    y_id
from pair_overlaps
join pair_norms as other
    on other.a_id = least(other_x_id, other_y_id) and other.b_id = greatest(other_x_id, other_y_id)
join terms as other_x on other_x.term_id = other_x_id
join terms as other_y on other_y.term_id = other_y_id
