"""Reading files, one module a format. A reader of documents gives what `blocks` describes."""
