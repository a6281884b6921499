"""Finding terms in the parses, and finding the term that a user means."""
