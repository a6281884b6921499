-- Clusters of pairs that are related in the same way, by Chinese Whispers.
-- key: x, y
-- kind: view, on demand
-- cluster: From 0, the largest first.

select x, y, cluster from directed_pairs join pair_clusters using (x_id, y_id)
