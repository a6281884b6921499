-- The is-a edges in the order in which they enter the taxonomy: the user's first, and then from the surest down.
select * from is_a_edges order by is_accepted desc, score desc, narrower, broader
