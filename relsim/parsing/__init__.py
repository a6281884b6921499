"""Tagging, lemmatising and parsing with spaCy."""
