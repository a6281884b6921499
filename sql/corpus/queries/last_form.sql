-- The greatest form id that is in use, or 0.
select coalesce(max(form_id), 0) as form_id from forms
