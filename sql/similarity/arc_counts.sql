-- How often each dependency joins two terms.
-- key: governor_id, label, dependent_id
-- kind: view

select governor_id, label, dependent_id, n from link_counts where label is not null
