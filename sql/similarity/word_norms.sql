-- The size of each term's row of word_features, in the three senses that the similarity measures need.
-- key: term_id
-- kind: table

-- A sum of decimals does not depend on its order.
select
    term_id,
    count(*) as contexts,
    cast(sum(cast(lmi as decimal(24, 9))) as double) as total,
    sqrt(sum(cast(lmi * lmi as decimal(32, 9)))) as length
from word_features
group by term_id
