"""One spelling for what looks the same."""

import polars as pl

COLOUR_CODE = r"\x1b\[[0-9;]*m"
_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]"
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}


def tidy(text: pl.Expr) -> pl.Expr:
    """Composed accents, no ligatures or invisible characters, and one space for any run of spaces and controls."""
    return (
        text.str.replace_all(f"{_INVISIBLE}|{COLOUR_CODE}", "")
        .str.replace_many(list(_LIGATURES), list(_LIGATURES.values()))
        .str.normalize("NFC")
        .str.replace_all(r"[\s\p{Cc}]{2,}|[[\s\p{Cc}]--[ ]]", " ")
        .str.strip_chars()
    )
