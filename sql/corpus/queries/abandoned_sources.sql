-- The unfinished sources whose files in $files have changed since, or are now read in another way.
select source_id
from sources
semi join query_table($files) as files using (path)
anti join query_table($files) as same using (path, digest, encoding, parser, reader, text_column)
where not complete
