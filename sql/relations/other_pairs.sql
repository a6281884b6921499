-- The asked pairs that path_counts cannot hold, since one of their words is no common noun.
-- key: a_id, b_id
-- kind: view, on demand

select distinct a_id, b_id
from asked_pairs
where a_id not in (select term_id from common_nouns) or b_id not in (select term_id from common_nouns)
