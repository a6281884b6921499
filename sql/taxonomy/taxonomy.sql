-- The is-a hierarchy. It has no cycles, and no shortcut unless the user accepted it. A term may have several parents.
-- key: narrower, broader
-- kind: view
-- origin: "label" or "model".

select narrower, broader, score, case when is_accepted then 'label' else 'model' end as origin from taxonomy_edges
