-- Delete the word forms that no token has any more.
delete from forms where form_id not in (select distinct form_id from stored_tokens)
