-- Give a setting its value.
delete from settings where name = $name;
insert into settings values ($name, $value)
