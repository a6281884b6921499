-- How many tokens the corpus has.
select cast(coalesce(sum(n), 0) as bigint) as tokens from form_lemmas
