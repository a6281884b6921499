-- Let the sources $ids into the corpus.
update sources set complete = true where source_id in $ids;
delete from stored_pieces where source_id in $ids
