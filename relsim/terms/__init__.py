"""Finding terms in the parses, and finding the term that a user means.

phrases.py proposes the candidates. sql/terms/phrases.sql decides which are terms, and term_spans.sql where they stand.
"""
