comment on table relsim_migrations is 'The migrations that this file has been through.';

create table settings (name varchar not null, value varchar not null);
comment on table settings is 'What the corpus was read with: its language and the last spaCy model.';

create table steps (name varchar not null, fingerprint varchar, inputs varchar not null, seconds double not null);
comment on table steps is 'Each step that has been built, and from what. A stale one has lost its rows and its fingerprint.';

create sequence source_ids;
create table sources (
    source_id integer not null,
    path varchar not null,
    digest varchar not null,
    encoding varchar not null,
    parser varchar not null,
    scheme varchar,
    complete boolean not null
);
comment on table sources is 'One row for each ingested file. An incomplete one is in no view until its ingest is resumed.';

create table stored_pieces (source_id integer not null, piece integer not null);
comment on table stored_pieces is 'The pieces of incomplete sources that need not be parsed again.';

create table stored_sentences (
    parse_id bigint not null,
    source_id integer not null,
    line integer not null,
    sentence_id bigint not null,
    parse_key bigint not null,
    text varchar not null
);
comment on table stored_sentences is 'One row for each place where a sentence occurs. See the view sentences.';

create table stored_tokens (
    parse_id bigint not null,
    position integer not null,
    form_id integer not null,
    head integer not null,
    dep varchar not null,
    entity varchar
);
comment on table stored_tokens is 'The tokens of each row of stored_sentences. See the view tokens.';

create table forms (
    form_id integer not null,
    form_key bigint not null,
    word varchar not null,
    lemma varchar not null,
    pos varchar not null,
    tag varchar not null
);
comment on table forms is 'Each distinct word with its lemma and tags.';

create table labels (
    x varchar not null,
    y varchar not null,
    relation varchar not null,
    x_pos varchar,
    y_pos varchar,
    source varchar not null,
    line integer not null
);
comment on table labels is 'The pairs that the user has labelled: y is the relation of x.';

create table seeds (relation varchar not null, pattern varchar not null, source varchar not null);
comment on table seeds is 'The seed patterns in use. Each says that Y is the relation of X.';
