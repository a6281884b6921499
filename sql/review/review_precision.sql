-- The precision that the review's decisions imply.
-- key: relation
-- kind: view
-- expected: The mean score of the reviewed relations, which is the precision that the model claimed for them.

select
    relation,
    count(*) as reviewed,
    count(*) filter (where decision = 'accept') as accepted,
    count(*) filter (where decision = 'accept') / count(*) as "precision",
    round(avg(score), 4) as expected
from decisions
group by relation
order by relation
