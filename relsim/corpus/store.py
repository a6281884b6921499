"""Writing sources, sentences and tokens. The caller holds the transaction."""

from collections.abc import Sequence

import polars as pl

from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.warehouse.connection import Warehouse

IDENTITY = ["path", "digest", "encoding", "parser", "reader", "text_column"]


def register_sources(warehouse: Warehouse, files: pl.DataFrame) -> pl.DataFrame:
    """Add `source_id` and `complete` to rows of the IDENTITY and `format`, new ones getting an id."""
    delete_sources(warehouse, warehouse.query("abandoned_sources", files=files)["source_id"].to_list())
    warehouse.run("add_sources", files=files)
    return files.select(IDENTITY).join(warehouse.table("sources"), on=IDENTITY, maintain_order="left")


def store_parses(
    warehouse: Warehouse,
    sentences: pl.DataFrame,
    tokens: pl.DataFrame,
    forms: pl.DataFrame,
    schemes: pl.DataFrame,
    spans: pl.DataFrame,
) -> None:
    """Append one shard, whose `sentence` and `form` columns count from 0."""
    first_parse = warehouse.query("last_parse").item() + 1
    known = warehouse.query("known_forms", new_forms=forms.select("form_key"))
    warehouse.run("note_schemes", schemes=schemes)
    last_form = warehouse.query("last_form").item()
    is_new = pl.col("form_id").is_null()
    forms = forms.join(known, on="form_key", how="left", maintain_order="left").with_columns(
        pl.col("form_id").fill_null(is_new.cum_sum() + last_form), is_new=is_new
    )
    parse_id = pl.col("sentence").cast(pl.Int64) + first_parse
    additions = {
        "forms": forms.filter("is_new").drop("form", "is_new"),
        "stored_sentences": sentences.with_columns(parse_id=parse_id).drop("sentence"),
        "stored_spans": spans.with_columns(parse_id=parse_id).drop("sentence"),
        "stored_tokens": tokens.select(
            "position", "head", "dep", "entity", parse_id=parse_id, form_id=forms["form_id"][tokens["form"]]
        ),
    }
    for table, rows in additions.items():
        warehouse.append(table, rows)


def complete_sources(warehouse: Warehouse, source_ids: Sequence[int]) -> None:
    """Let these sources into the corpus, in place of any earlier version of their files."""
    delete_sources(warehouse, warehouse.query("replaced_sources", ids=source_ids)["source_id"].to_list())
    warehouse.run("complete_sources", ids=source_ids)


def delete_sources(warehouse: Warehouse, source_ids: Sequence[int]) -> None:
    if source_ids:
        warehouse.run("delete_sources", ids=source_ids)


def check_corpus(warehouse: Warehouse, progress: Progress) -> None:
    """Say which files an interrupted ingest left out, and refuse a corpus that has no others."""
    unfinished, files = warehouse.query("source_counts").row(0)
    resume = f"The ingest of {unfinished} was interrupted, so it is in no result. Run that command again to resume."
    if not files:
        raise RelsimError(resume if unfinished else "The corpus is empty. Add text with `relsim run FOLDER`.")
    if unfinished:
        progress.note(resume)
