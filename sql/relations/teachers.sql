-- Who teaches the model. The built-in model serves English, unless the user has seeds of their own or asks for seeds.
-- key: none
-- kind: view

with choice as (
    select
        params.teacher <> 'seeds'
            and not exists (select 1 from settings where name = 'language' and value <> 'en')
            and not exists (select 1 from seeds where source <> 'default') as by_builtin,
        params.teacher = 'labels' as by_labels
    from params
)

select by_builtin, not by_builtin as by_seeds, by_labels from choice
