-- How many dimensions the table $vectors has, or 0 if it is empty.
select coalesce((select len(vector) from query_table($vectors) limit 1), 0) as length
