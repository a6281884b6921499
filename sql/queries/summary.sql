select
    (select count(*) from sources where complete) as files,
    (select count(*) from parses) as sentences,
    (select cast(coalesce(sum(n), 0) as bigint) from form_lemmas) as tokens,
    (select count(distinct term_id) from neighbours) as thesaurus_terms,
    (select count(*) from pair_totals) as pairs,
    (select count(*) from relations) as relations
