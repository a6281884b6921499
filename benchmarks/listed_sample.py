"""How many of a fixed sample of the listed relations are right, by the labels in model_labelled_pairs.tsv.

Usage: python -m benchmarks.listed_sample DATABASE

A large language model, not relsim, labelled each pair from its two terms alone. It was to say "yes" if the relation
holds in general in some common sense of the words, and "no" if it is wrong, only holds at times, or has a term that is
a fragment. Siblings must be two different kinds of something close. This prints
any drawn pair that still lacks a label, as a row for that file.
"""

from pathlib import Path

import polars as pl
import typer

from benchmarks.tables import print_table
from relsim import Project

LABELS = Path(__file__).with_name("model_labelled_pairs.tsv")
SAMPLE = """
select x, y, relation, is_by_head, count(*) over (partition by relation) as listed,
    count(*) filter (where is_by_head) over (partition by relation) as by_head
from (select *, relation = 'hypernym' and ends_with(replace(x, '-', ' '), ' ' || y) as is_by_head from relations)
where origin = 'model' and (relation <> 'cohyponym' or x < y)
qualify row_number() over (partition by relation order by md5(x || chr(9) || y)) <= 100
order by relation, x, y
"""


def main(database: Path) -> None:
    labels = pl.read_csv(LABELS, separator="\t", quote_char=None)
    sample = Project(database).sql(SAMPLE).join(labels, on=["x", "y", "relation"], how="left", maintain_order="left")
    if len(missing := sample.filter(pl.col("is_right").is_null())):
        print(missing.select(labels.columns).write_csv(separator="\t", quote_style="never"))
        raise SystemExit(f"{len(missing)} pairs need a label in {LABELS.name}.")
    counts = sample.group_by("relation", "listed", "by_head", "is_by_head").agg(
        drawn=pl.len(), right=(pl.col("is_right") == "yes").sum()
    )
    print_table("Listed relations", counts.sort("relation", "is_by_head"))


if __name__ == "__main__":
    typer.run(main)
