-- The strongest topic of each requested pair and of each of its words, as cells of a feature matrix.
-- key: x_id, y_id, block
-- kind: table, on demand
-- value: The topic's share.

select x_id, y_id, 'pair_topic' as block, cast(topic as varchar) as feature, share as value
from strongest_topics
where family = 'pairs'
union all
select requested_pairs.x_id, requested_pairs.y_id, 'topic_x', cast(topic as varchar), share
from requested_pairs
join strongest_topics as words on words.family = 'words' and words.x_id = requested_pairs.x_id
union all
select requested_pairs.x_id, requested_pairs.y_id, 'topic_y', cast(topic as varchar), share
from requested_pairs
join strongest_topics as words on words.family = 'words' and words.x_id = requested_pairs.y_id
