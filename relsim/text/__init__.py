"""Reading, parsing and walking text. Nothing here knows of the database."""
