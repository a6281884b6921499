"""The fast path: the arithmetic of spaCy's small pipelines on flat arrays."""

from typing import Any

import numpy as np
import polars as pl
from spacy import attrs
from spacy.language import Language
from spacy.tokens import Doc

from relsim.parsing.encoder import Encoder, Unfit
from relsim.parsing.morphology import Morphology
from relsim.parsing.transitions import TransitionParser
from relsim.readers.parsed import distinct

_COMPONENTS = ["tok2vec", "tagger", "parser", "attribute_ruler", "lemmatizer"]
_WORD_ATTRIBUTES = {attrs.LOWER, attrs.NORM, attrs.PREFIX, attrs.SUFFIX, attrs.SHAPE, attrs.IS_SPACE}
# Small enough that a batch's activations stay in the processor's cache.
_BATCH_TOKENS = 768
_EMBEDDING_BATCH = 2048


class TunedPipeline:
    """Gives the tags, heads, labels and lemmas of `nlp.pipe`. Raises Unfit where it could not."""

    def __init__(self, nlp: Language) -> None:
        factories = [nlp.get_pipe_meta(name).factory for name in nlp.pipe_names]
        if nlp.pipe_names not in (_COMPONENTS, _COMPONENTS[:-1]) or factories != nlp.pipe_names:
            raise Unfit(f"its components are {', '.join(nlp.pipe_names)}")
        pipes: dict[str, Any] = dict(nlp.pipeline)
        tagger = pipes["tagger"]
        if tagger.model.name != "tok2vec-listener>>with_array(softmax)":
            raise Unfit("the tagger does not read the shared encoder")
        softmax = tagger.model.get_ref("softmax")
        self._tagger = np.ascontiguousarray(softmax.get_param("W").T), softmax.get_param("b")
        self._tags = pl.Series(tagger.labels)
        self._encoder = Encoder(pipes["tok2vec"].model)
        self._parser = TransitionParser(pipes["parser"])
        self._morphology = Morphology(nlp)
        self._nlp = nlp
        # Flags such as like_url cost half of each new word, and nothing here reads them.
        vocab: Any = nlp.vocab
        vocab.lex_attr_getters = {key: get for key, get in vocab.lex_attr_getters.items() if key in _WORD_ATTRIBUTES}

    def __call__(self, texts: list[str]) -> pl.DataFrame:
        arrays = [self._nlp.make_doc(text).to_array(["ORTH", "NORM", "SPACY"]) for text in texts]
        lengths = np.array([len(array) for array in arrays])
        types, type_of = distinct(pl.DataFrame(np.concatenate(arrays), ["orth", "norm", "space"], orient="row"))
        strings = self._nlp.vocab.strings
        types = types.with_columns(
            pl.col("space").cast(pl.Boolean), word=pl.Series([strings[orth] for orth in types["orth"]])
        )
        embeddings = np.concatenate([self._embed(part) for part in types.iter_slices(_EMBEDDING_BATCH)])

        ends = np.cumsum(lengths)
        cuts = np.flatnonzero(np.diff(ends // _BATCH_TOKENS)) + 1
        batches = zip(np.split(type_of, ends[cuts - 1]), np.split(lengths, cuts), strict=True)
        results = [self._tag_and_parse(embeddings, *batch) for batch in batches]
        tags, offsets, labels = map(np.concatenate, zip(*results, strict=True))
        tokens = types.select("word", "space")[type_of].with_columns(
            paragraph=np.repeat(np.arange(len(texts)), lengths),
            tag=self._tags[tags],
            head_offset=offsets,
            dep=pl.Series(self._parser.labels)[labels],
        )
        return self._morphology.annotate(tokens)

    def _embed(self, types: pl.DataFrame) -> np.ndarray:
        doc = Doc(self._nlp.vocab, words=types["word"].to_list(), spaces=types["space"].to_list())
        norms: Any = types["norm"].to_numpy(writable=True)
        return self._encoder.embed(doc.from_array(["NORM"], norms))

    def _tag_and_parse(
        self, embeddings: np.ndarray, types: np.ndarray, lengths: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        tensor = self._encoder.encode(embeddings, types, lengths)
        weights, bias = self._tagger
        return (tensor @ weights + bias).argmax(axis=1), *self._parser.parse(tensor, lengths)
