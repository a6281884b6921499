"""Universal parts of speech for files that give only Penn Treebank or TreeTagger tags."""

import polars as pl

from relsim.languages import reader_words

_BY_TAG = {
    "NOUN": r"NNS?|N",
    "PROPN": r"NPS?|NNPS?",
    "VERB": r"V[BHV]?[DGNPZ]?",
    "AUX": r"MD",
    "ADJ": r"JJ[RS]?|J",
    "ADV": r"RB[RS]?|WRB",
    "ADP": r"IN|TO|RP",
    "SCONJ": r"IN/that",
    "CCONJ": r"CC|CONJ",
    "DET": r"DT|PDT|WDT",
    "PRON": r"(PP|PRP|WP)\$?|EX",
    "NUM": r"CD",
    "PART": r"POS|PRT",
    "INTJ": r"UH",
    "SYM": r"SYM",
    "PUNCT": r"SENT|HYPH|-[LR]RB-|[^\w]+",
}


def universal_pos(coarse: pl.Expr, tag: pl.Expr, lemma: pl.Expr) -> pl.Expr:
    """`coarse` if it is universal already, and otherwise what the tag says."""
    tag = pl.when(tag == "").then(coarse).otherwise(tag)
    choice = (
        pl.when(coarse.is_in([*_BY_TAG, "X"]))
        .then(coarse)
        .when(lemma.is_in(reader_words().auxiliaries) & tag.str.starts_with("V"))
        .then(pl.lit("AUX"))
    )
    for pos, tags in _BY_TAG.items():
        choice = choice.when(tag.str.contains(f"^({tags})$")).then(pl.lit(pos))
    return choice.otherwise(pl.lit("X"))
