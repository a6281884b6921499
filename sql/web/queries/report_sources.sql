-- How many sentences each file gave.
select source, count(*) as sentences from occurrences group by source order by sentences desc, source
