-- Note what a step was built from.
delete from steps where name = $name;
insert into steps values ($name, $fingerprint, $inputs, $seconds)
