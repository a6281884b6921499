-- The cells of the feature blocks $blocks, from the four models of cells. One that is not needed is given empty.
with cells as (
    select x_id, y_id, block, feature, value from query_table($pattern_cells)
    union all
    select x_id, y_id, block, feature, value from query_table($word_set_cells)
    union all
    select x_id, y_id, block, feature, value from query_table($similar_pair_cells)
    union all
    select x_id, y_id, block, feature, value from query_table($topic_cells)
)

select * from cells where block in (select block from query_table($blocks))
