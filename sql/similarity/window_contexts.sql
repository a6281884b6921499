-- window_counts from each term's side.
-- key: term_id, other_id
-- kind: view
-- label: Empty, since only a dependency has one.

select a_id as term_id, '' as label, b_id as other_id, n from window_counts
union all
select b_id, '', a_id, n from window_counts
