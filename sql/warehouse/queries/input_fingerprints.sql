-- A digest of each stored input. A source's id is never used twice, so it stands for the file's content.
-- Of the paths, only their order counts.

select 'corpus' as input, md5(coalesce(string_agg(source_id, ',' order by path), '')) as fingerprint
from sources
where complete
union all
select 'language', coalesce(max(value), '') from settings where name = 'language'
union all
select 'outside thesaurus', coalesce(max(value), '') from settings where name = 'thesaurus'
union all
select 'labels', md5(coalesce(string_agg(row, chr(10) order by row), ''))
from (select concat_ws(chr(9), x, y, relation, coalesce(x_pos, ''), coalesce(y_pos, '')) as row from labels)
union all
select 'seeds', md5(coalesce(string_agg(row, chr(10) order by row), ''))
from (select concat_ws(chr(9), relation, pattern, source = 'default') as row from seeds)
union all
-- Only views read it, and a view is never behind its rows.
select 'history', ''
union all
select 'term list', concat(count(*), ' ', sum(md5_number_lower(concat(is_stop, term))))
from (select distinct term, is_stop from term_list)
union all
select 'bootstrap pairs', concat(count(*), ' ', sum(md5_number_lower(concat_ws(chr(9), x, y, relation, x_pos, y_pos))))
from bootstrap_pairs
