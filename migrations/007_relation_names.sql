-- A seed is a pattern everywhere else.
alter table relation_seeds rename to bootstrap_pairs;

-- These were classes of the user's own, and are now other names of the relations that relsim knows.
create temp table other_names as
select unnest(names) as name, meant, stored, meant <> stored as is_turned
from (
    values
        (['is-a', 'kind-of', 'is-a-kind-of', 'bt', 'instance-hypernym'], 'hypernym', 'hypernym'),
        (['hyponym', 'nt', 'hypo', 'instance-hyponym'], 'hyponym', 'hypernym'),
        (['has-part', 'ntp', 'part-meronym', 'member-meronym', 'substance-meronym'], 'meronym', 'meronym'),
        (['holonym', 'part-of', 'is-part-of', 'btp', 'holo'], 'holonym', 'meronym'),
        (['part-holonym', 'member-holonym', 'substance-holonym'], 'holonym', 'meronym'),
        (['sibling', 'co-hyponym'], 'cohyponym', 'cohyponym')
) as given (names, meant, stored);

update decisions set relation = meant from other_names where translate(relation, ' _', '--') = name;
update decisions set decision = meant from other_names where translate(decision, ' _', '--') = name;
update decisions set decision = 'accept' where decision = relation;

-- To reject "wheel, car, part-of" is to call (car, wheel) unrelated.
update labels
set x = y, y = x
where source = 'review' and relation = 'unrelated' and (x, y) in (
    select (x, y) from decisions where relation in ('hyponym', 'holonym') and decision in ('reject', 'reverse')
);

update decisions
set relation = stored, x = y, y = x
from other_names
where relation = name and is_turned and decision in ('accept', 'reject', 'reverse');

update labels
set
    relation = stored,
    x = if(is_turned, y, x),
    y = if(is_turned, x, y),
    x_pos = if(is_turned, y_pos, x_pos),
    y_pos = if(is_turned, x_pos, y_pos)
from other_names
where translate(relation, ' _', '--') = name;

update seeds
set relation = stored, pattern = if(is_turned, translate(pattern, 'XY', 'YX'), pattern)
from other_names
where translate(relation, ' _', '--') = name;

delete from seeds where rowid not in (select min(rowid) from seeds group by relation, pattern);

-- The bootstrap has a relation for each order, and calls a cohyponym a sibling.
update bootstrap_pairs
set relation = meant
from other_names
where translate(relation, ' _', '--') = name and meant <> 'cohyponym';

drop table other_names;
