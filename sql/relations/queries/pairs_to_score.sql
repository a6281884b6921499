-- The pairs that each build gives a relation: those that the corpus suggests, and the labelled ones.
select x_id, y_id from suggestions union select x_id, y_id from labelled_pairs
