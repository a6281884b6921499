-- pair_features as cells of a matrix.
select x_id, y_id, 'pair_patterns' as block, pattern as feature, lmi as value from pair_features
