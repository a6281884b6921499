-- Each relation in the file, and whether it is a table or a view.
select table_name as name, 'table' as kind from duckdb_tables() where not temporary
union all
select view_name, 'view' from duckdb_views() where not (internal or temporary)
