-- The distinct features of $features, which has the columns of path_features.
select distinct feature from query_table($features) order by feature
