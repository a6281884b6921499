-- The features of the pairs whose neighbours are sought: pair_features by id, with the size of each row.
-- key: x_id, y_id, pattern_id, inverse
-- kind: view

select x, y, x_id, y_id, pattern_id, inverse <> flipped as inverse, lmi, pair_norms.patterns, length
from directed_pairs
join pair_norms using (a_id, b_id)
join strongest_patterns using (a_id, b_id)
