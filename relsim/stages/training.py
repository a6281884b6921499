"""The stages that make the stored model and apply it to every candidate pair."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from relsim.stages.asking import PATH_NEEDS, asking_paths
from relsim.stages.fusion_weights import SPACES
from relsim.stages.model_names import BUILTIN_PATHS, NETWORK_FILE, PATHS_FILE, UNRELATED
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

COEFFICIENTS = pl.Schema(
    {"relation": pl.String(), "block": pl.String(), "feature": pl.String(), "weight": pl.Decimal(18, 9)}
)
# What the evidence about a pair is drawn from, besides the statements.
EVIDENCE = (
    *PATH_NEEDS,
    *SPACES,
    "arc_contexts",
    "form_lemmas",
    "fused_neighbours",
    "inner_paths",
    "term_heads",
    "terms",
    "word_features",
)
MODEL = (*EVIDENCE, "correction", "head_links", "path_weights", "seed_labels", "statements", "teachers")
_CORRECTION = pl.Schema({**dict.fromkeys(["classes", "vocabulary"], pl.List(pl.String)), "arrays": pl.Binary()})
_SEED_WEIGHT = 0.5


def _teachers(warehouse: Warehouse) -> dict[str, bool]:
    return warehouse.table("teachers").row(0, named=True)


def _examples(warehouse: Warehouse) -> pl.DataFrame | None:
    """What there is to learn from here, if anything."""
    teachers = _teachers(warehouse)
    labels = warehouse.table("labelled_pairs").filter(teachers["by_labels"]).with_columns(weight=1.0)
    seeds = warehouse.table("seed_examples").with_columns(weight=_SEED_WEIGHT if len(labels) else 1.0)
    examples = pl.concat([labels, seeds])
    if examples.is_empty() or not (teachers["by_builtin"] or (examples["relation"] != UNRELATED).any()):
        return None
    from relsim.stages.learning import with_mirrors

    return with_mirrors(examples, anchored=True)


def builtin_paths() -> pl.DataFrame:
    weights = pl.read_csv(PATHS_FILE, separator="\t", quote_char=None, schema_overrides={"feature": pl.String})
    return weights.with_columns(pl.col("feature").fill_null(""), block=pl.lit(BUILTIN_PATHS))


def as_coefficients(weights: pl.DataFrame) -> pl.DataFrame:
    return weights.select(COEFFICIENTS.names()).cast(COEFFICIENTS)


def _coefficients(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield COEFFICIENTS.to_frame()
    if _teachers(warehouse)["by_builtin"]:
        yield as_coefficients(builtin_paths())
    if (examples := _examples(warehouse)) is not None:
        from relsim.stages.learning import learn_paths

        yield as_coefficients(learn_paths(warehouse, examples))


def _correction(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _CORRECTION.to_frame()
    if (examples := _examples(warehouse)) is not None:
        from relsim.stages.learning import taught_judge

        by_builtin = _teachers(warehouse)["by_builtin"]
        learned = taught_judge(warehouse, examples, examples, by_builtin=by_builtin, anchored=True).learned
        assert learned
        yield pl.DataFrame(
            [(learned.classes, learned.vocabulary, learned.corrector.to_bytes())], _CORRECTION, orient="row"
        )


def stored_verdicts(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """The stored model's verdicts on rows of `x_id, y_id`, in both orders."""
    from relsim.learn.corrector import Corrector
    from relsim.stages.judging import Judge, Learned

    teachers, learned = _teachers(warehouse), None
    for classes, vocabulary, arrays in warehouse.rows("select classes, vocabulary, arrays from correction"):
        learned = Learned(classes, vocabulary, True, Corrector.from_bytes(arrays))
    with asking_paths(warehouse, pairs):
        judge = Judge(warehouse, by_builtin=teachers["by_builtin"], learned=learned)
    seeded = warehouse.table("seed_labels") if teachers["by_seeds"] else None
    with warehouse.within_memory(0):
        return judge.verdicts(pairs, seeded)


def _pair_scores(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    pairs = "select x_id, y_id from suggestions union select x_id, y_id from labelled_pairs"
    yield stored_verdicts(warehouse, warehouse.frame(pairs))


_HERE = Path(__file__)
_STAGE_FILES = ("training", "learning", "judging", "builtin", "evidence", "path_blocks", "readings")
_LEARN_FILES = ("borrowing", "calibration", "corrector", "network", "path_model", "verdicts")
_CODE = (
    *(_HERE.with_name(f"{name}.py") for name in _STAGE_FILES),
    *(_HERE.parent.parent / "learn" / f"{name}.py" for name in _LEARN_FILES),
)
_EXAMPLES = ("labelled_pairs", "seed_examples", "teachers")
STAGES = [
    Step(
        "coefficients",
        "table",
        "What each feature of a path adds to the log-odds that it states a relation. Key: relation, block, feature.",
        reads=(*PATH_NEEDS, *_EXAMPLES),
        run=_coefficients,
        code=(*_CODE, PATHS_FILE),
    ),
    Step(
        "correction",
        "table",
        "What the model has learned from this corpus's labels or seeds, if anything, as NumPy arrays. Key: none.",
        reads=(*EVIDENCE, *_EXAMPLES, "head_links", "path_weights", "statements"),
        params=("inverse_regularisation",),
        run=_correction,
        code=(*_CODE, NETWORK_FILE),
    ),
    Step(
        "pair_scores",
        "table",
        "The stored model's likeliest relation for both orders of each suggested or labelled pair. Key: x_id, y_id.",
        reads=(*MODEL, "labelled_pairs", "suggestions"),
        run=_pair_scores,
        code=_CODE,
    ),
]
