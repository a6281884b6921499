-- Files are cut into other pieces now, so an unfinished one must start again.
delete from stored_tokens where parse_id in (
    select parse_id from stored_sentences join sources using (source_id) where not complete
);
delete from stored_sentences where source_id in (select source_id from sources where not complete);
delete from stored_pieces;

alter table sources add column format varchar;
comment on column sources.format is 'How the file was read. For a PDF, stored_sentences.line holds the page.';

create table stored_skips (path varchar not null, reason varchar not null);
comment on table stored_skips is 'The files that an ingest passed over. See the view skipped_files.';

create table earlier_relations (x varchar not null, y varchar not null, relation varchar not null, score double not null);
comment on table earlier_relations is 'The view relations as it was before the last change. See relation_changes.';
