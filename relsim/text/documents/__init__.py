"""Readers of documents. Each gives rows as relsim.text.wrapping describes them, and imports its library late."""
