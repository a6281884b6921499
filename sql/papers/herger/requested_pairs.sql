-- The ordered pairs whose features are wanted. They are the labelled ones, unless a command names others.
-- key: x_id, y_id
-- kind: view, on demand

select x_id, y_id, least(x_id, y_id) as a_id, greatest(x_id, y_id) as b_id from labelled_pairs
