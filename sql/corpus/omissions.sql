-- What was left out of the files that were read, such as scanned pages and struck text.
-- key: none
-- kind: view
-- page: In a PDF.

select sources.path as source, reason, page
from stored_omissions
join sources using (source_id)
where sources.complete
