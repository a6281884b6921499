-- window_counts from each term's side.
-- key: term_id, other_id
-- kind: view

select a_id as term_id, b_id as other_id, n from window_counts
union all
select b_id, a_id, n from window_counts
