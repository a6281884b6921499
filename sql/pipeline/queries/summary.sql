-- The counts that `run` and the report show.
select
    (select count(*) from sources where complete) as files,
    (select count(*) from parses) as sentences,
    (select cast(coalesce(sum(n), 0) as bigint) from form_lemmas) as tokens,
    (select count(distinct term_id) from neighbours) as thesaurus_terms,
    (select count(*) from pair_totals) as pairs,
    (select count(*) from listed_relations) as relations,
    (select count(*) from taxonomy) as taxonomy_edges,
    (select count(*) from skipped_files) as skipped_files,
    (select count(*) from relation_changes where change = 'came') as came,
    (select count(*) from relation_changes where change = 'went') as went
