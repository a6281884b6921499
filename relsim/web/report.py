"""`relsim report`: the results as data, inside one page that draws them."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import polars as pl

from relsim.atomic import written_whole
from relsim.corpus.names import short_names
from relsim.corpus.skips import described, grouped_omissions
from relsim.relation_types import STORED, TYPES, UNRELATED
from relsim.relations.constants import NO_EVIDENCE
from relsim.review.decisions import decided_labels
from relsim.warehouse.connection import Warehouse

NEEDS = (
    "multiword_terms",
    "omissions",
    "relation_sentences",
    "review_precision",
    "similarities",
    "skipped_files",
    "taxonomy",
    "term_variants",
)
MAX_BYTES = 18_000_000
_ASSETS = Path(__file__).parent
_RELATIONS = 45_000
_OTHER_TERMS = 8_000
_LISTED_FILES = 1000


def write_report(warehouse: Warehouse, path: Path, sections: Mapping[str, Any], predicted: pl.DataFrame | None) -> None:
    """`sections` are the summary and the thesis's statistics. `predicted` has some pairs' `gold` and `relation`."""
    sources, skipped = warehouse.query("report_sources"), warehouse.table("skipped_files").sort(pl.all())
    omissions = grouped_omissions(warehouse.table("omissions"))
    name = short_names(warehouse).__getitem__
    data = {
        **sections,
        "headings": {name: [TYPES[name].heading, TYPES[TYPES[name].inverse or name].heading] for name in STORED},
        "title": warehouse.path.stem,
        "sources": [(name(source), n) for source, n in sources.head(_LISTED_FILES).iter_rows()],
        "skipped": [(name(file), why.replace(file, name(file))) for file, why in skipped.head(_LISTED_FILES).rows()],
        "omissions": [(name(file), described(why, pages)) for file, why, pages in omissions[:_LISTED_FILES]],
        "kinds": warehouse.query("relation_counts").rows(),
        "phrases": warehouse.query("best_terms", limit=24).select("term", "n").rows(),
        "precision": warehouse.table("review_precision").rows(),
        "evaluations": _evaluations(warehouse, predicted),
    }
    limit = _RELATIONS
    while len(page := _page(data | _browsable(warehouse, limit, name))) > MAX_BYTES and limit:
        limit = limit * 3 // 4
    with written_whole(path, warehouse.path) as stream:
        stream.write(page)


def _browsable(warehouse: Warehouse, limit: int, name: Callable[[str], str]) -> dict[str, Any]:
    relations = warehouse.query("report_relations", limit=limit)
    names = {source: name(source) for source in relations["source"].drop_nulls().unique()}
    place = pl.coalesce(pl.format(", page {}", "page"), pl.format(":{}", "line"))
    relations = relations.with_columns(pl.col("score").round(2), place=pl.col("source").replace(names) + place)
    linked = pl.concat([relations["x"], relations["y"]]).unique().to_frame("term")
    terms = warehouse.query("report_terms", linked=linked, others=_OTHER_TERMS)
    columns = ["x", "y", "relation", "score", "origin", "inferred", "in_taxonomy", "sentence", "place"]
    return {"terms": terms.rows(), "relations": relations.select(columns).rows(), "isCut": len(relations) == limit}


def _evaluations(warehouse: Warehouse, predicted: pl.DataFrame | None) -> list[tuple[str, list[tuple[Any, ...]]]]:
    """Each evaluation's title, and its confusion matrix as rows of the right relation, the model's, and a count."""
    found = {}
    if predicted is not None:
        # A loaded label is right by definition.
        unseen = predicted.filter(pl.col("origin").ne_missing("label"))
        aside = f", less {len(predicted) - len(unseen):,} that you have labelled" * (len(unseen) < len(predicted))
        found[f"The model, on the pairs given for this report{aside}"] = unseen
    saved = warehouse.table("evaluation_predictions", "evaluation", "gold", "relation").sort("evaluation")
    found |= {f"Saved evaluation: {rows['evaluation'][0]}": rows for rows in saved.partition_by("evaluation")}
    decisions = warehouse.table("decisions").with_columns(line=0)
    if len(decisions):
        gold = decided_labels(decisions).select("x", "y", gold="relation").unique(["x", "y"], keep="last")
        found["The reviewed relations"] = decisions.join(gold, on=["x", "y"])
    guess = pl.col("relation").replace(NO_EVIDENCE, UNRELATED)
    return [(title, rows.group_by("gold", guess).len().sort(pl.all()).rows()) for title, rows in found.items()]


def _page(data: dict[str, Any]) -> bytes:
    # Within a script, "<" is the only sign by which data could become markup.
    parts = {"data": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")}
    parts |= {name: (_ASSETS / f"page.{name}").read_text(encoding="utf-8") for name in ("css", "js")}
    return (_ASSETS / "page.html").read_text(encoding="utf-8").format_map(parts).encode()
