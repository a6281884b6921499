-- Those of $pairs that path_counts cannot hold, since one of their words is no common noun.
select distinct a_id, b_id
from query_table($pairs)
where a_id not in (select term_id from common_nouns) or b_id not in (select term_id from common_nouns)
