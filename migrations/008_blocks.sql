alter table sources add column reader varchar default '';
comment on column sources.reader is 'A digest of the code that read the file. A file is read again when that changes.';

alter table sources add column text_column varchar default '';
update sources
set text_column = regexp_extract(parser, ', column (.*)$', 1), parser = regexp_replace(parser, ', column .*$', '');

create table source_folders (path varchar not null);
comment on table source_folders is 'The folders that have been ingested.';

alter table stored_sentences add column block integer;

create table stored_blocks (
    source_id integer not null,
    block integer not null,
    kind varchar not null,
    depth integer not null,
    table_block integer,
    table_row integer,
    table_column integer
);
comment on table stored_blocks is 'The paragraphs, headings, list items and cells of each file. See the view blocks.';

create table stored_links (source_id integer not null, block integer not null, role varchar not null, other integer not null);
comment on table stored_links is 'The other block is the heading, lead_in, term, row_header or column_header of this one.';

create table stored_spans (parse_id bigint not null, kind varchar not null, start integer not null, text varchar not null);
comment on table stored_spans is 'What is bold, italic, defined or a term in a row of stored_sentences, from a character on.';

create table stored_omissions (source_id integer not null, reason varchar not null, page integer);
comment on table stored_omissions is 'What was left out of a file that was read. See the view omissions.';

create table given_files (path varchar not null);
comment on table given_files is 'The files of labels, terms, seeds and thesauri that have been read. No export overwrites one.';
insert into given_files
select source from (select source from labels union select source from term_list union select source from seeds)
where source not in ('review', 'default');
