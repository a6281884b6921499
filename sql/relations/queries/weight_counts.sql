-- How many weights each relation has in the coefficients of $block, besides its intercept.
select relation, count(*) - 1 as weights from coefficients where block = $block group by relation
