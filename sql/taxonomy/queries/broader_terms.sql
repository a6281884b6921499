-- The parents of $term, the surest first.
select broader, score from taxonomy_edges where narrower = $term order by score desc, broader
