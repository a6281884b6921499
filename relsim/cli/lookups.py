"""The commands that ask."""

from typing import TYPE_CHECKING, Annotated

import typer

from relsim.cli.app import Database, Format, Limit, Memory, OutputFormat, Workers, app, project
from relsim.cli.output import show, write_line

if TYPE_CHECKING:
    import polars as pl

PartOfSpeech = Annotated[str | None, typer.Option(help="noun, name, verb, adjective or adverb.")]


@app.command()
def similar(
    x: Annotated[str, typer.Argument(metavar="TERM", help="A word, in any inflection.")],
    y: Annotated[str | None, typer.Argument(metavar="[Y]", help="A second word, to compare pairs.")] = None,
    measure: Annotated[
        str,
        typer.Option(
            help="For words: default, fuse, ds, overlap, cosine, jaccard, weeds_prec, clarke_de or inv_cl. "
            "For pairs: overlap, cosine, jaccard or svo."
        ),
    ] = "default",
    parts: Annotated[bool, typer.Option("--parts", help="Show what each part adds to a fused score.")] = False,
    pos: PartOfSpeech = None,
    limit: Limit = 20,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """List the nearest terms, or the nearest pairs."""
    why = "the word is too rare in the corpus" if y is None else "the pair shares no frequent pattern with another"
    rows = project(db).similar(x, y, measure=measure, pos=pos, parts=parts, limit=limit)
    show(rows, format, if_empty=f"Nothing is similar: {why}.")


@app.command()
def senses(word: str, pos: PartOfSpeech = None, db: Database = None, format: Format = OutputFormat.table) -> None:
    """Cluster a word's neighbours into its senses."""
    import polars as pl

    rows = project(db).senses(word, pos=pos)
    if format == OutputFormat.table:
        listed = pl.col("neighbour").head(10).str.join(", ")
        rows = rows.group_by("sense", maintain_order=True).agg(size=pl.len(), neighbours=listed)
    show(rows, format, if_empty="The word has too few neighbours to show senses.")


@app.command()
def clusters(
    x: Annotated[str | None, typer.Argument(help="Only clusters with this word.")] = None,
    y: Annotated[str | None, typer.Argument(help="Only the cluster of this pair.")] = None,
    limit: Limit = 20,
    db: Database = None,
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """List clusters of pairs, each with its typical patterns."""
    show(project(db, workers, memory).clusters(x, y, limit=limit), format, if_empty="No cluster was found.")


@app.command()
def relations(
    term: Annotated[str | None, typer.Argument(help="A word. By default, the strongest of all.")] = None,
    relation: Annotated[str | None, typer.Option(help="Only this relation, such as hypernym.")] = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, max=10**9, help="How many rows of each relation.")] = 15,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """List typed relations. A row reads "y is the RELATION of x"."""
    rows = project(db).relations(term, relation=relation, limit=limit)
    show(rows, format, if_empty="No relations were found.")


@app.command()
def explain(x: str, y: str, limit: Limit = 8, db: Database = None, format: Format = OutputFormat.table) -> None:
    """Show the paths and the sentences behind a pair's relation."""
    rows = project(db).explain(x, y, limit=limit)
    if format == OutputFormat.table:
        _tell(rows)
    else:
        show(rows, format)


def _tell(rows: "pl.DataFrame") -> None:
    verdict = rows.row(0, named=True)
    write_line("{x}, {y}: {relation} (score {score:.2f})".format(**verdict) + ", inferred" * verdict["inferred"])
    if rows["pattern"].is_null().all() and rows["reason"].is_null().all():
        write_line(
            "No path joins the two"
            + ("." if verdict["sentence"] else ", and no sentence holds both as these parts of speech.")
        )
    for row in rows.iter_rows(named=True):
        if row["reason"] or row["sentence"]:
            write_line()
        if row["reason"]:
            write_line(f"Because {row['reason']}{':' if row['sentence'] else '.'}")
        if row["pattern"]:
            write_line("{weight:5.2f}  {pattern}  ({n}x)".format(**row))
        if row["sentence"]:
            write_line(f"       {row['sentence']}")
            write_line(f"       {row['source']}" + (f", page {row['page']}" if row["page"] else f":{row['line']}"))


@app.command()
def sql(query: str, db: Database = None, memory: Memory = None, format: Format = OutputFormat.table) -> None:
    """Run a read-only SQL query."""
    show(project(db, memory=memory).sql(query), format)
