-- The files that gave no sentence.
select path from sources anti join (select distinct source_id from stored_sentences) using (source_id) where complete
