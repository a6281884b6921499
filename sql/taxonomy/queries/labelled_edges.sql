-- The user's hypernym labels.
select distinct lower(x) as narrower, lower(y) as broader from labels where relation = 'hypernym' order by all
