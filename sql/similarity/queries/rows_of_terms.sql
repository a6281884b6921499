-- The rows that $table has for $terms.
select * from query_table($table) as given semi join query_table($terms) as terms using (term_id)
