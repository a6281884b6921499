"""The Python steps of word similarity."""

import polars as pl

from relsim.similarity.constants import SCORE_NEEDS
from relsim.warehouse.steps import SentenceMap, Step, lookup_step, sentence_map_step

# Each space's counts of contexts, and how many contexts are worth their time.
_SPACES = {
    "dependency": ("arc_contexts", 120_000),
    "window": ("window_contexts", 20_000),
    "coordination": ("coordination_counts", 50_000),
}
_LINKS = pl.Schema({"governor_id": pl.Int32, "label": pl.String, "dependent_id": pl.Int32})

STEPS = [
    lookup_step(
        "relsim.similarity.contexts:contrast_patterns",
        "The words before and between two antonyms. A loose pattern says nothing of nouns. Key: opener, link.",
        "settings",
    ),
    sentence_map_step(
        "links",
        "Each dependency between two terms, with prepositions collapsed, and each two near items of a list.",
        "relsim.similarity.contexts:find_links",
        SentenceMap("nodes", ("parse_id", "position", "head", "dep", "word", "pos", "term_id"), _LINKS),
    ),
    *(
        Step(
            f"{space}_vectors",
            "table",
            f"Unit vectors from {counts}. The terms with the most contexts shape the space. Key: term_id.",
            reads=(counts, "terms"),
            params=("dimensions",),
            function="relsim.similarity.vectors:word_vectors",
            arguments=(counts, contexts),
        )
        for space, (counts, contexts) in _SPACES.items()
    ),
    *(
        Step(
            f"{space}_quantiles",
            "table",
            f"Each term's cosines with ever nearer terms of {space}_vectors. Key: term_id.",
            reads=(f"{space}_vectors",),
            function="relsim.similarity.vectors:vector_quantiles",
            arguments=(f"{space}_vectors",),
        )
        for space in _SPACES
    ),
    Step(
        "fused_neighbours",
        "table",
        "similarities by id. Key: term_id, neighbour_id.",
        reads=SCORE_NEEDS,
        params=("similar_per_word",),
        function="relsim.similarity.score:fused_neighbours",
    ),
]
