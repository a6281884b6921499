-- Copy the sentences from the variable first to the variable last out of the attached database, whole.
insert into stored_sentences from whole.stored_sentences where parse_id between getvariable('first') and getvariable('last');
insert into stored_tokens from whole.stored_tokens where parse_id between getvariable('first') and getvariable('last');
insert into forms from whole.forms semi join stored_tokens using (form_id);
insert into sources from whole.sources;
insert into settings from whole.settings;
