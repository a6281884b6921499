-- Delete the sources $ids with their text.
delete from stored_tokens where parse_id in (select parse_id from stored_sentences where source_id in $ids);
delete from stored_spans where parse_id in (select parse_id from stored_sentences where source_id in $ids);
delete from stored_blocks where source_id in $ids;
delete from stored_links where source_id in $ids;
delete from stored_omissions where source_id in $ids;
delete from stored_sentences where source_id in $ids;
delete from stored_pieces where source_id in $ids;
delete from sources where source_id in $ids
