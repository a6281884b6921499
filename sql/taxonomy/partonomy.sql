-- The part-of relations, which the taxonomy keeps apart.
-- key: part, whole
-- kind: view

select y as part, x as whole, score, origin from relations where relation = 'meronym'
