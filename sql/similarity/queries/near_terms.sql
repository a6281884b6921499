-- The nearest terms of each term in $terms.
select term_id, neighbour_id, rank from fused_neighbours semi join query_table($terms) using (term_id) where rank <= $count
