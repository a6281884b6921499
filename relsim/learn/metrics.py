"""Scoring predictions against gold labels."""

import polars as pl
from sklearn.metrics import f1_score, precision_recall_fscore_support


def relation_scores(results: pl.DataFrame) -> pl.DataFrame:
    """One row for each gold relation, from rows of `gold, relation, seen`."""
    relations = results["gold"].unique().sort().to_list()

    def scores(rows: pl.DataFrame) -> tuple[list[float], ...]:
        if rows.is_empty():
            return ([0.0] * len(relations),) * 4
        gold, predicted = rows["gold"].to_list(), rows["relation"].to_list()
        return precision_recall_fscore_support(gold, predicted, labels=relations, zero_division=0)

    precision, recall, f1, support = scores(results)
    _, _, seen_f1, seen_support = scores(results.filter("seen"))
    return pl.DataFrame(
        {
            "relation": relations,
            "precision": precision,
            "recall": recall,
            "f1": f1,
            "support": pl.Series(support).cast(pl.Int64),
            "seen_f1": pl.Series(seen_f1).cast(pl.Float64),
            "seen_support": pl.Series(seen_support).cast(pl.Int64),
        }
    ).with_columns(coverage=pl.col("seen_support") / pl.col("support"))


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
