create table term_list (term varchar not null, is_stop boolean not null, source varchar not null);
comment on table term_list is 'The user''s own terms, and the words and phrases that are never to be terms.';
