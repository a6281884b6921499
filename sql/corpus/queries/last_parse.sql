-- The greatest parse id that is in use, or 0.
select coalesce(max(parse_id), 0) as parse_id from stored_sentences
