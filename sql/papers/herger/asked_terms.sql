-- The terms of asked_pairs.
-- key: term_id
-- kind: view, on demand

select x_id as term_id from asked_pairs
union
select y_id from asked_pairs
