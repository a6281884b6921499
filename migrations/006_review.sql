-- Seeds were the default teacher. The built-in model is now, and it gives way to the user's own seeds.
create table if not exists params as select 'seeds' as teacher, 0.5::double as min_score;
update params set teacher = 'builtin' where teacher = 'seeds';

-- Scores are chances now, and the default moves with them.
update params set min_score = 0.75 where min_score = 0.5;

create table decisions (
    x varchar not null,
    y varchar not null,
    relation varchar not null,
    score double,
    decision varchar not null
);
comment on table decisions is 'What a review said of each relation: accept, reject, reverse, or another relation.';
