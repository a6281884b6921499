select x, y, other_x, other_y, overlap, rank
from pair_similarity
where x_id = $x_id and y_id = $y_id and rank <= $limit
order by rank
