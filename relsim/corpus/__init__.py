"""Adding documents to the database, and taking them out."""
