-- The pairs of the lent table listed whose words co-occur well above chance.
select x, y
from window_contexts
join terms as own using (term_id)
join terms as other on other.term_id = other_id
join listed on x = own.term and y = other.term
where window_contexts.n >= 3 and window_contexts.n * (select sum(n) from terms) > 8 * own.n * other.n
