create table given_thesaurus (word varchar not null, neighbour varchar not null, score double not null);
comment on table given_thesaurus is 'The nouns of an outside thesaurus. If it has rows, they supply the candidate pairs.';

create table evaluation_predictions (
    evaluation varchar not null,
    split integer not null,
    x varchar not null,
    y varchar not null,
    gold varchar not null,
    relation varchar not null,
    score double not null,
    seen boolean not null
);
comment on table evaluation_predictions is 'What each saved evaluation predicted for each test pair.';

create table evaluation_coefficients (
    evaluation varchar not null,
    split integer not null,
    relation varchar not null,
    block varchar not null,
    feature varchar not null,
    weight double not null,
    seen boolean not null
);
comment on table evaluation_coefficients is 'The weights that each saved evaluation learned, for pairs with a pattern (seen) and without.';
