-- The patterns of $cells as the words of a pair's document, each counted once.
select x_id, y_id, block, feature, 1 as value from query_table($cells)
