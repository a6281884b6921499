-- Mark the steps $stale as dropped, and forget all that are not among $known.
update steps set fingerprint = null where name in $stale;
delete from steps where name not in $known
