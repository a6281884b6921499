-- The words that the labels name, each with the part of speech that was given for it, if any.
-- key: word, pos
-- kind: view

select x as word, x_pos as pos from labels
union
select y, y_pos from labels
