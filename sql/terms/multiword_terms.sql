-- The multiword terms, and the user's own.
-- key: term
-- kind: view
-- n: How often it stands as a unit.
-- association: Normalised PMI between its first word and its noun. A listed term that is no noun phrase has none.
-- termhood: Its C-value (Frantzi et al. 2000).
-- score: What ranks it: association times the logarithm of termhood.
-- origin: "list" if it is in the user's term list, and "corpus" otherwise.

with used as (
    select term, count(*) as n, bool_or(is_listed) as is_listed from term_spans group by term
)

select
    used.term,
    head,
    used.n,
    association,
    termhood,
    association * log2(1 + termhood) as score,
    case when is_listed then 'list' else 'corpus' end as origin
from used
left join phrases on phrases.phrase = used.term
