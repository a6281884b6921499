-- A sample of the pairs that the seeds label, if seeds teach. It is drawn by a digest, so it is the same on every run.
-- key: x_id, y_id
-- kind: view

-- Where a relation has plenty of pairs that two matches confirm, a lone match is taken for noise.
with trusted as (
    select x_id, y_id, relation
    from seed_labels
    cross join supervision
    where by_seeds and (
        votes > 1 or relation not in (
            select relation from seed_labels where votes > 1
            group by relation having count(*) >= (select plenty_confirmed from relation_constants)
        )
    )
),

ranked as (
    select *, row_number() over (partition by relation order by md5(concat(x_id, ' ', y_id))) as rank from trusted
)

select x_id, y_id, relation from ranked where rank <= (select seed_examples from relation_constants)
