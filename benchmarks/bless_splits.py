"""Write BLESS's noun pairs and their five de-lexicalized splits, as the other scripts read them.

Usage: python -m benchmarks.bless_splits BLESS.txt GOLD_FOLDER/bless
"""

import random
from pathlib import Path

import polars as pl
import typer

from relsim.readers.pairs import read_pairs

SPLITS = 5


def main(bless: Path, out: Path) -> None:
    nouns = read_pairs(bless, labelled=True).filter(y_pos="NOUN")
    nouns = nouns.unique(["x", "y"], keep="first", maintain_order=True).select("x", "y", "relation")
    files = {out / "nouns.tsv": nouns}
    for seed in range(SPLITS):
        words = sorted({*nouns["x"], *nouns["y"]})
        random.Random(seed).shuffle(words)
        for name, half in (("train", words[: len(words) // 2]), ("test", words[len(words) // 2 :])):
            files[out / "splits" / str(seed) / f"{name}.tsv"] = nouns.filter(
                pl.col("x").is_in(half), pl.col("y").is_in(half)
            )
    for file, rows in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        rows.write_csv(file, separator="\t")


if __name__ == "__main__":
    typer.run(main)
