-- The probability that one sentence with this path states a relation, where that is worth knowing.
-- key: weight_set, relation, path, x_marks, y_marks, reversed
-- kind: table
-- weight_set: The column that the documented table coefficients calls block.
-- reversed: Whether it says that X is the relation of Y, and not Y of X.

with weights as (
    select block as weight_set, relation,
        regexp_replace(feature, ' \^-1$', '') as feature, feature like '% ^-1' as reversed, weight
    from coefficients
),

sums as (
    select weight_set, relation, path, x_marks, y_marks, reversed, sum(weight) as weight
    from path_features
    join weights using (feature)
    group by weight_set, relation, path, x_marks, y_marks, reversed
),

probabilities as (
    select
        weight_set,
        relation,
        path,
        x_marks,
        y_marks,
        reversed,
        cast(1 / (1 + exp(-cast(sums.weight + intercepts.weight as double))) as decimal(9, 6)) as probability
    from sums
    join (select block as weight_set, relation, weight from coefficients where feature = '') as intercepts
        using (weight_set, relation)
)

select * from probabilities where probability >= (select least_path_probability from relation_constants) order by path
