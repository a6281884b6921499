"""Paragraphs in, parsed sentences out, by the tuned path where it fits and `nlp.pipe` elsewhere."""

from collections.abc import Callable
from functools import partial
from typing import Any

import polars as pl
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from threadpoolctl import threadpool_limits

from relsim.errors import RelsimError
from relsim.parsing.encoder import Unfit
from relsim.parsing.sentences import cut_into_sentences
from relsim.parsing.tuned import TunedPipeline
from relsim.readers.clean import spans_of
from relsim.readers.parsed import Parsed

# spaCy remembers every word that it meets. Past this many, a fresh pipeline bounds the memory.
_MAX_VOCABULARY = 250_000
_TOKEN_SCHEMA = {
    "paragraph": pl.Int64,
    "word": pl.String,
    "space": pl.Boolean,
    "lemma": pl.String,
    "pos": pl.String,
    "tag": pl.String,
    "head_offset": pl.Int32,
    "dep": pl.String,
}


def load_pipeline(location: str, *, ner: bool = False) -> Language:
    """The pipeline without its entity recogniser, which with `ner` is loaded but left for the caller to run."""
    try:
        nlp = spacy.load(location, exclude=["senter"] if ner else ["senter", "ner"])
    except (OSError, ValueError, ImportError) as error:
        if "pkuseg" in str(error):
            raise RelsimError("Chinese needs the extra `zh`. In relsim's folder, run: pip install '.[zh]'") from error
        raise RelsimError(f"spaCy cannot load the model {location}: {error}") from error
    if ner:
        if "ner" not in nlp.component_names:
            raise RelsimError(f"The model {location} has no entity recogniser. Use --no-ner, or another --model.")
        nlp.disable_pipe("ner")
    if hasattr(nlp.tokenizer, "max_cache_size"):
        nlp.tokenizer.max_cache_size = _MAX_VOCABULARY
    return nlp


def pipe_tokens(nlp: Language, texts: list[str]) -> pl.DataFrame:
    """What spaCy itself makes of the texts, one row for each token."""
    rows = []
    for paragraph, doc in enumerate(nlp.pipe(texts, batch_size=32)):
        if not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
            raise RelsimError(
                f"The model {nlp.meta['lang']}_{nlp.meta['name']} gives no dependency parse or no parts of "
                "speech. Name one that has a tagger and a parser with --model."
            )
        rows += [
            (paragraph, t.text, bool(t.whitespace_), t.lemma_, t.pos_, t.tag_, t.head.i - t.i, t.dep_) for t in doc
        ]
    return pl.DataFrame(rows, _TOKEN_SCHEMA, orient="row")


class Parser:
    def __init__(self, location: str, *, ner: bool = False) -> None:
        self._location, self._ner = location, ner
        self._load()

    def _load(self) -> None:
        self._nlp = load_pipeline(self._location, ner=self._ner)
        self._annotate: Callable[[list[str]], pl.DataFrame]
        try:
            self._annotate = TunedPipeline(self._nlp)
        except Unfit:
            self._annotate = partial(pipe_tokens, self._nlp)

    def parse(self, rows: pl.DataFrame) -> Parsed:
        """Parse cleaned lines. A sentence gets the number of the one that it starts in."""
        paragraphs = rows.group_by("paragraph", maintain_order=True).agg(
            pl.col("text").str.join(), pl.first("is_laid_out")
        )
        if len(self._nlp.vocab) > _MAX_VOCABULARY:
            self._load()
        # The cores are shared out by process, and one thread keeps the sums in one order.
        with threadpool_limits(1):
            tokens = cut_into_sentences(self._annotate(paragraphs["text"].to_list()), paragraphs["is_laid_out"])
            entities = self._entities(tokens) if self._ner else None
        tokens = tokens.with_columns(entity=pl.lit(None, pl.String) if entities is None else entities)
        spaced = pl.when("space").then(pl.col("word") + " ").otherwise("word")
        sentences = tokens.group_by("sentence", maintain_order=True).agg(text=spaced.str.join())
        # The tokens spell the paragraphs exactly, so both can be measured from the start of the first.
        sizes = sentences["text"].str.len_bytes()
        starts_in = rows["text"].str.len_bytes().cum_sum().search_sorted(sizes.cum_sum() - sizes, side="right")
        places = rows.select("source_id", "block", "line")[starts_in]
        texts = sentences["text"].str.strip_chars_end()
        return Parsed.of(places.with_columns(texts), tokens, spans_of(rows, texts))

    def _entities(self, tokens: pl.DataFrame) -> pl.Series:
        """Each token's entity type. The recogniser needs only the words and where the sentences start."""
        recogniser: Any = self._nlp.get_pipe("ner")
        docs = [
            Doc(
                self._nlp.vocab,
                rows["word"].to_list(),
                rows["space"].to_list(),
                sent_starts=(rows["position"] == 1).to_list(),
            )
            for rows in tokens.partition_by("paragraph")
        ]
        found = [token.ent_type_ or None for doc in recogniser.pipe(docs, batch_size=32) for token in doc]
        return pl.Series(found, dtype=pl.String)
