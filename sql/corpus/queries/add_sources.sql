-- Give each of $files that is new an id.
insert into sources by name
select nextval('source_ids') as source_id, files.*, false as complete
from query_table($files) as files
anti join sources using (path, digest, encoding, parser, reader, text_column)
