-- The first unfinished file, if there is one, and how many are complete.
select min(path) filter (where not complete) as unfinished, count(*) filter (where complete) as files from sources
