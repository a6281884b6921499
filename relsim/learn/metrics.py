"""Scoring predictions against gold labels."""

import polars as pl
from sklearn.metrics import f1_score


def relation_scores(results: pl.DataFrame) -> pl.DataFrame:
    """One row for each gold relation, from rows of `gold, seen` and `accepted`, the list of predicted relations."""
    relation, seen = pl.col("scored"), pl.col("seen")
    is_gold, is_found = pl.col("gold") == relation, pl.col("accepted").list.contains(relation)
    hit = is_gold & is_found
    return (
        results.select(scored=pl.col("gold").unique())
        .join(results, how="cross")
        .group_by(relation=relation)
        .agg(
            precision=hit.sum() / is_found.sum(),
            recall=hit.sum() / is_gold.sum(),
            f1=2 * hit.sum() / (is_gold.sum() + is_found.sum()),
            support=is_gold.sum(),
            seen_f1=2 * (hit & seen).sum() / ((is_gold & seen).sum() + (is_found & seen).sum()),
            seen_support=(is_gold & seen).sum(),
            coverage=(is_gold & seen).sum() / is_gold.sum(),
        )
        .fill_nan(0)
        .sort("relation")
    )


def mean_scores(splits: list[pl.DataFrame]) -> pl.DataFrame:
    """The mean of several results of `relation_scores`. Supports are summed."""
    counts = ["support", "seen_support"]
    means = pl.concat(splits).group_by("relation").agg(pl.exclude(counts).mean(), pl.col(counts).sum())
    return means.select(splits[0].columns).sort("relation")


def weighted_f1(gold: pl.Series, predicted: pl.Series) -> float:
    return f1_score(gold.to_list(), predicted.to_list(), average="weighted", zero_division=0)


def memorised_relations(train: pl.DataFrame, test: pl.DataFrame) -> pl.Series:
    """The baseline that needs no corpus: the commonest training label of each pair's right-hand word."""
    commonest = pl.col("relation").mode().min()
    by_word = train.group_by("y").agg(commonest)
    guesses = test.select("y").join(by_word, on="y", how="left", maintain_order="left")["relation"]
    return guesses.fill_null(train.select(commonest).item())
