-- The labelled pairs that discovery did not find. They are counted apart, so that a new label costs little.
-- key: a_id, b_id
-- kind: table

select least(x_id, y_id) as a_id, greatest(x_id, y_id) as b_id from labelled_pairs
except
select a_id, b_id from discovered_pairs
