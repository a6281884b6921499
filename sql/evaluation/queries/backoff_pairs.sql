-- Each pair of $pairs, and the pairs made by putting a near neighbour in place of one of its words.

select x_id, y_id, x_id as near_x_id, y_id as near_y_id, 0 as rank from query_table($pairs)
union all
select x_id, y_id, neighbour_id, y_id, rank from query_table($pairs) join neighbours on term_id = x_id where rank <= $count
union all
select x_id, y_id, x_id, neighbour_id, rank from query_table($pairs) join neighbours on term_id = y_id where rank <= $count
order by all
