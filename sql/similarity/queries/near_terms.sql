-- The nearest terms of each term in the table wanted_terms.
select term_id, neighbour_id, rank from fused_neighbours semi join wanted_terms using (term_id) where rank <= $count
