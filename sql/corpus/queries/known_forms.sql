-- The ids that some of $new_forms already have.
select form_key, form_id from forms semi join query_table($new_forms) using (form_key)
