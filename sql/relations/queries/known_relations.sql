-- Every relation that the model, a label or a seed has.
select relation from coefficients union select relation from labels union select relation from seeds
