-- Each file that was passed over when it or its folder was last ingested, and why.
-- key: source
-- kind: view

select path as source, reason from stored_skips
