-- A sample of the pairs that some path joins, in one order or the other.
with sampled as (
    select a_id, b_id, md5_number_lower(concat(a_id, ' ', b_id)) as digest
    from (select distinct a_id, b_id from path_counts where (a_id + b_id) % $thinning = 0)
    order by digest, a_id, b_id
    limit $size
)

select if(digest % 2 = 0, a_id, b_id) as x_id, if(digest % 2 = 0, b_id, a_id) as y_id from sampled order by digest
