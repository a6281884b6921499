-- Those of $pairs whose patterns are not stored, or all of them if $afresh.
select distinct a_id, b_id from query_table($pairs)
except
select a_id, b_id from (select * from discovered_pairs union all select * from added_pairs) where not $afresh
