"""ReaderWords files, one module a format. A reader of documents gives rows as `wrapping` describes them."""
