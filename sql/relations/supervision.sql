-- Who teaches the model. A built-in model serves its language, unless the user has seeds of their own or asks for seeds.
-- key: none
-- kind: view

with choice as (
    select
        params.teacher <> 'seeds'
            and has_builtin_model
            and not exists (select 1 from seeds where source <> 'default') as by_builtin,
        params.teacher = 'labels' as by_labels
    from params
    cross join corpus_language
)

select by_builtin, not by_builtin as by_seeds, by_labels from choice
