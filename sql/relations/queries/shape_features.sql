-- The features of the table shapes that are in the table vocabulary, by their numbers.
select shape as "row", "column", cast(1 as float) as value
from path_features
join shapes using (path, x_marks, y_marks)
join vocabulary using (feature)
