-- Remember that the user gave the file $path.
insert into given_files select $path where $path not in (select path from given_files)
