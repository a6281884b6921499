"""Writing sources, sentences and tokens. The caller holds the transaction."""

from collections.abc import Sequence

import polars as pl

from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.warehouse.connection import Warehouse

_IDENTITY = ["path", "digest", "encoding", "parser"]


def register_sources(warehouse: Warehouse, files: pl.DataFrame) -> pl.DataFrame:
    """Add `source_id` and `complete` to rows of `path, digest, encoding, parser, format`, new ones getting an id."""
    with warehouse.lend(files=files):
        abandoned = warehouse.rows(
            """select source_id from sources semi join files using (path)
            anti join files as same using (path, digest, encoding, parser) where not complete"""
        )
        delete_sources(warehouse, [source_id for (source_id,) in abandoned])
        warehouse.execute(
            """insert into sources by name
            select nextval('source_ids') as source_id, files.*, false as complete
            from files anti join sources using (path, digest, encoding, parser)"""
        )
    return files.select(_IDENTITY).join(warehouse.table("sources"), on=_IDENTITY, maintain_order="left")


def store_parses(
    warehouse: Warehouse,
    sentences: pl.DataFrame,
    tokens: pl.DataFrame,
    forms: pl.DataFrame,
    schemes: pl.DataFrame,
) -> None:
    """Append one shard, whose `sentence` and `form` columns count from 0."""
    first_parse = warehouse.value("select coalesce(max(parse_id), 0) + 1 from stored_sentences")
    with warehouse.lend(new_forms=forms, schemes=schemes):
        known = warehouse.frame("select form_key, form_id from forms semi join new_forms using (form_key)")
        # Universal Dependencies is what remains when nothing gives another scheme away.
        warehouse.execute(
            """update sources set scheme = schemes.scheme from schemes
            where sources.source_id = schemes.source_id and coalesce(sources.scheme, 'ud') = 'ud'"""
        )
    last_form = warehouse.value("select coalesce(max(form_id), 0) from forms")
    is_new = pl.col("form_id").is_null()
    forms = forms.join(known, on="form_key", how="left", maintain_order="left").with_columns(
        pl.col("form_id").fill_null(is_new.cum_sum() + last_form), is_new=is_new
    )
    parse_id = pl.col("sentence").cast(pl.Int64) + first_parse
    additions = {
        "forms": forms.filter("is_new").drop("form", "is_new"),
        "stored_sentences": sentences.with_columns(parse_id=parse_id).drop("sentence"),
        "stored_tokens": tokens.select(
            "position", "head", "dep", "entity", parse_id=parse_id, form_id=forms["form_id"][tokens["form"]]
        ),
    }
    for table, rows in additions.items():
        warehouse.append(table, rows)


def complete_sources(warehouse: Warehouse, source_ids: Sequence[int]) -> None:
    """Let these sources into the corpus, in place of any earlier version of their files."""
    replaced = warehouse.rows(
        """select source_id from sources
        where complete and path in (select path from sources where source_id in $ids)""",
        ids=source_ids,
    )
    delete_sources(warehouse, [source_id for (source_id,) in replaced])
    warehouse.execute("update sources set complete = true where source_id in $ids", ids=source_ids)
    warehouse.execute("delete from stored_pieces where source_id in $ids", ids=source_ids)


def delete_sources(warehouse: Warehouse, source_ids: Sequence[int]) -> None:
    if not source_ids:
        return
    warehouse.execute(
        """delete from stored_tokens
        where parse_id in (select parse_id from stored_sentences where source_id in $ids)""",
        ids=source_ids,
    )
    for table in ("stored_sentences", "stored_pieces", "sources"):
        warehouse.execute(f"delete from {table} where source_id in $ids", ids=source_ids)


def delete_unused_forms(warehouse: Warehouse) -> None:
    warehouse.execute("delete from forms where form_id not in (select distinct form_id from stored_tokens)")


def check_corpus(warehouse: Warehouse, progress: Progress) -> None:
    """Say which files an interrupted ingest left out, and refuse a corpus that has no others."""
    unfinished, files = warehouse.rows(
        "select min(path) filter (not complete), count(*) filter (complete) from sources"
    )[0]
    resume = f"The ingest of {unfinished} was interrupted, so it is in no result. Run that command again to resume."
    if not files:
        raise RelsimError(resume if unfinished else "The corpus is empty. Add text with `relsim run FOLDER`.")
    if unfinished:
        progress.note(resume)
