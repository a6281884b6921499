"""The DuckDB file: opening, migrating, building and querying it."""
