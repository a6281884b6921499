-- Give each file and folder that the database remembers its new path, by the rows of old and new in $moves.
update sources set path = new from query_table($moves) where path = old;
update source_folders set path = new from query_table($moves) where path = old;
update stored_skips set path = new, reason = replace(reason, old, new) from query_table($moves) where path = old;
update given_files set path = new from query_table($moves) where path = old;
update labels set source = new from query_table($moves) where source = old;
update term_list set source = new from query_table($moves) where source = old;
update seeds set source = new from query_table($moves) where source = old;
update settings set value = new from query_table($moves) where name = 'model' and value = old
