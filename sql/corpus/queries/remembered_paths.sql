-- Each file and folder that the database remembers, among a few names that are no paths.
select path from sources
union select path from source_folders
union select path from stored_skips
union select path from given_files
union select value from settings where name = 'model'
