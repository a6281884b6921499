"""The instance-pattern bootstrap of Sun et al. 2013, section 3.3.1."""

from collections.abc import Iterator

import polars as pl

from relsim.papers.sun.sequences import MAX_WORDS, Sequences, count_patterns, match_patterns
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.sentence_map import all_sentences, map_sentences

_COOCCURRENCES_PER_PAIR = 20
_COOCCURRENCES = 300_000
_ROWS = pl.Schema(
    {
        **dict.fromkeys(["x_id", "y_id", "n", "patterns", "example", "round"], pl.Int32),
        **dict.fromkeys(["pattern", "tags", "entities", "relation"], pl.String),
        "weight": pl.Float64,
    }
)
_INSTANCE = ["x_id", "y_id", "relation"]


def score_patterns(counts: pl.DataFrame, seeds: pl.DataFrame) -> pl.DataFrame:
    """Each pattern's best relation by tf-idf, from rows of `key, relation, seeds` and of `relation, size`.

    The score is log(1 + tf) * log((1 + R) / df) / df, where R counts the relations. Counting those that a pattern
    matches at all would give nearly every common pattern a df of R, so df is their effective number: the
    exponential of the entropy of its matches, each relation's count being taken as a share of its seeds.
    """
    rate = pl.col("seeds") / pl.col("size")
    # Rounded, so that the order of the sums cannot decide a tie.
    df = rate.entropy().over("key").exp().round(9)
    scored = counts.join(seeds, on="relation").with_columns(
        score=(pl.col("seeds").log1p() * ((1 + len(seeds)) / df).log() / df).round(9), rate=rate
    )
    best = scored.sort("rate", "relation", descending=[True, False]).unique("key", keep="first", maintain_order=True)
    return best.drop("rate", "size")


def _learn_patterns(warehouse: Warehouse, seeds: pl.DataFrame) -> pl.DataFrame:
    """The best patterns of each relation."""

    params = warehouse.params()
    cooccurrences = warehouse.query(
        "bootstrap_cooccurrences", seeds=seeds, gap=MAX_WORDS, per_seed=_COOCCURRENCES_PER_PAIR, limit=_COOCCURRENCES
    )
    if cooccurrences.is_empty():
        return pl.DataFrame()
    text = Sequences(pl.concat(map_sentences(warehouse, cooccurrences["parse_id"].unique(), lambda nodes: nodes)))
    rows = text.nodes.select("parse_id", "start").with_row_index("row").cast({"row": pl.Int64})
    for side in "xy":
        ends = rows.rename({"start": f"{side}_at", "row": side})
        cooccurrences = cooccurrences.join(ends, on=["parse_id", f"{side}_at"], maintain_order="left")
    cooccurrences = cooccurrences.with_columns(seed=pl.struct(_INSTANCE).rank("dense"))
    counts = count_patterns(text, cooccurrences, int(params["min_pattern_seeds"]))
    scored = score_patterns(counts, cooccurrences.group_by("relation").agg(size=pl.n_unique("seed")))
    keep = int(params["patterns_per_relation"])
    return _spelled(text, scored.filter(pl.col("score").rank("min", descending=True).over("relation") <= keep), keep)


def _spelled(text: Sequences, patterns: pl.DataFrame, keep: int) -> pl.DataFrame:
    layers = [text.spell(*place) for place in patterns.select("x", "y", "prefix", "suffix").iter_rows()]
    patterns = patterns.hstack(pl.DataFrame(layers, dict.fromkeys(["pattern", "tags", "entities"], str), orient="row"))
    patterns = patterns.with_columns(
        core=text.keys(patterns["x"].to_numpy(), patterns["y"].to_numpy()), gap=pl.col("y") - pl.col("x") - 1
    )
    patterns = patterns.sort(-pl.col("score"), "pattern", "tags", "entities")
    return patterns.filter(pl.int_range(pl.len()).over("relation") < keep).with_row_index("pattern_id")


def _extract(warehouse: Warehouse, patterns: pl.DataFrame) -> pl.DataFrame:
    schema = dict.fromkeys(["x_id", "y_id", "pattern_id", "n", "example"], pl.Int32)
    with warehouse.kept(pl.DataFrame(schema=schema)) as matches:
        for found in map_sentences(
            warehouse, all_sentences(warehouse), lambda n: match_patterns(Sequences(n), patterns)
        ):
            warehouse.append(matches, found)
        return warehouse.query("weighed_instances", matches=matches, patterns=patterns)


def _with_round(rows: pl.DataFrame, earlier: pl.DataFrame | None, key: list[str], number: int) -> pl.DataFrame:
    if earlier is None:
        return rows.with_columns(round=number)
    return rows.join(earlier.select(*key, "round"), on=key, how="left").with_columns(pl.col("round").fill_null(number))


def bootstrap(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    params = warehouse.params()
    seeds = warehouse.table("initial_instances")
    patterns = instances = None
    for number in range(1, int(params["bootstrap_rounds"]) + 1):
        if (learned := _learn_patterns(warehouse, seeds)).is_empty():
            break
        patterns = _with_round(learned, patterns, ["key", "relation"], number)
        instances = _with_round(_extract(warehouse, patterns), instances, _INSTANCE, number)
        fresh = instances.join(seeds, on=["x_id", "y_id"], how="anti").sort(-pl.col("weight"), "x_id", "y_id")
        best = fresh.filter(pl.int_range(pl.len()).over("relation") < params["new_seeds"])
        seeds = pl.concat([seeds, best.select(seeds.columns)])
    yield _ROWS.to_frame()
    if patterns is not None and instances is not None:
        for rows in (patterns.rename({"score": "weight", "seeds": "n"}), instances.sort("x_id", "y_id")):
            yield pl.concat([_ROWS.to_frame(), rows], how="diagonal_relaxed").select(_ROWS.names()).cast(_ROWS)
