create table relation_seeds (
    x varchar not null,
    y varchar not null,
    relation varchar not null,
    x_pos varchar,
    y_pos varchar
);
comment on table relation_seeds is 'The pairs from which the bootstrap starts: y is the relation of x.';
