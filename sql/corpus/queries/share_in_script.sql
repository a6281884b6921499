-- The share of the word forms that hold a letter of the script $script, such as Han.
select coalesce(avg(cast(regexp_matches(word, '\p{' || $script || '}') as integer)), 0) as share from forms
