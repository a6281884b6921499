-- Delete the sources $ids with their text.
delete from stored_tokens where parse_id in (select parse_id from stored_sentences where source_id in $ids);
delete from stored_sentences where source_id in $ids;
delete from stored_pieces where source_id in $ids;
delete from sources where source_id in $ids
