-- Both orders of each candidate pair that has a pattern, in words.
-- key: x_id, y_id
-- kind: view
-- flipped: Whether x is b. A row of subtree_counts is an inverse for this order if its inverse differs from this.

with both_orders as (
    select a_id as x_id, b_id as y_id, a_id, b_id, false as flipped, n, patterns from pair_totals
    union all
    select b_id, a_id, a_id, b_id, true, n, patterns from pair_totals
)

select x_terms.term as x, y_terms.term as y, x_id, y_id, a_id, b_id, flipped, both_orders.n, patterns
from both_orders
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
