-- A seed is a pattern everywhere else.
alter table relation_seeds rename to bootstrap_pairs;

-- These were classes of the user's own, and are now other names of the relations that relsim knows.
create temp table other_names as
select unnest(names) as name, stored, is_turned
from (
    values
        (['is-a', 'kind-of', 'instance-hypernym'], 'hypernym', false),
        (['hyponym', 'hypo', 'instance-hyponym'], 'hypernym', true),
        (['has-part', 'part-meronym', 'member-meronym', 'substance-meronym'], 'meronym', false),
        (['holonym', 'part-of', 'holo', 'part-holonym', 'member-holonym', 'substance-holonym'], 'meronym', true),
        (['sibling', 'co-hyponym'], 'cohyponym', false)
) as given (names, stored, is_turned);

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

-- The bootstrap has a relation for each order, and calls a cohyponym a sibling.
update bootstrap_pairs
set relation = case when not is_turned then stored when stored = 'hypernym' then 'hyponym' else 'holonym' end
from other_names
where translate(relation, ' _', '--') = name and stored <> 'cohyponym';

drop table other_names;
