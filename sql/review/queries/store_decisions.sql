-- Store $decisions in place of any earlier ones on their pairs. From now on the model learns from the labels.
delete from decisions where (x, y) in (select (x, y) from query_table($decisions));
insert into decisions by name select * from query_table($decisions);
update params set teacher = 'labels' where teacher = 'builtin'
