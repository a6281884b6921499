-- The terms of requested_pairs.
-- key: term_id
-- kind: view, on demand

select x_id as term_id from requested_pairs
union
select y_id from requested_pairs
