-- arc_counts from each term's side.
-- key: term_id, label, other_id
-- kind: view
-- label: It starts with a minus sign where the term is the dependent.

select governor_id as term_id, label, dependent_id as other_id, n from arc_counts
union all
select dependent_id, '-' || label, governor_id, n from arc_counts
