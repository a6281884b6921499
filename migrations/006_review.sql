-- Seeds were the default teacher. The built-in model is now, and it gives way to the user's own seeds.
create table if not exists params as select 'seeds' as teacher;
update params set teacher = 'builtin' where teacher = 'seeds';

create table decisions (
    x varchar not null,
    y varchar not null,
    relation varchar not null,
    score double,
    decision varchar not null
);
comment on table decisions is 'What a review said of each relation: accept, reject, reverse, or another relation.';
