-- Whether any edge has $term at one of its ends.
select exists (select 1 from taxonomy_edges where $term in (narrower, broader)) as is_in_taxonomy
