"""The commands that compare words."""

from typing import Annotated

import typer

from relsim.cli.app import Database, Format, Limit, OutputFormat, PartOfSpeech, app, project
from relsim.cli.output import show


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
    """Cluster a word's neighbours into its senses. They are those of `similar --measure overlap`."""
    import polars as pl

    rows = project(db).senses(word, pos=pos)
    if format == OutputFormat.table:
        listed = pl.col("neighbour").head(10).str.join(", ")
        rows = rows.group_by("sense", maintain_order=True).agg(size=pl.len(), neighbours=listed)
    show(rows, format, if_empty="The word has too few neighbours to show senses.")
