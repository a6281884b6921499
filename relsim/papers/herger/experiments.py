"""The classification experiments of Herger 2014, chapter 4, on any file of labelled pairs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np
import polars as pl
from scipy.sparse import hstack

from relsim.errors import unknown
from relsim.learn.matrix import PairMatrix
from relsim.learn.metrics import mean_scores, relation_scores
from relsim.learn.trials import Split, Trial, make_splits, rote_learning
from relsim.papers.herger.blocks import BLOCKS, FAMILIES
from relsim.papers.herger.classify import SUBSETS, Recipe, run_trial, with_strength
from relsim.papers.herger.constants import EXPERIMENTS
from relsim.papers.herger.matrix import pair_matrix
from relsim.papers.herger.request import requesting
from relsim.progress import Progress
from relsim.relation_types import UNRELATED
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse

_SUBTREES = ("pair_patterns",)
_CONTEXT = tuple(FAMILIES["context"])
_CUTS = (1500, 1000, 500, 200)
_NO_CUT = 2**31 - 1
_SHOWN = 25


def known_experiments(names: Iterable[str]) -> list[str]:
    names = list(names)
    for name in set(names) - set(EXPERIMENTS):
        raise unknown("experiment", name, EXPERIMENTS)
    return names


class Experiments:
    """Each public method after `tables` is one experiment, and returns its table.

    Unless an experiment varies it, the setting is the thesis's: all blocks, binary values, an L1 penalty,
    each relation against the rest, the pairs that have a pattern, and the mean over de-lexicalized splits.
    """

    def __init__(self, warehouse: Warehouse, pairs: pl.DataFrame, splits: list[list[pl.DataFrame]] | None) -> None:
        self._warehouse = warehouse
        self._pairs = resolve_pairs(warehouse, pairs)
        self._given_splits = splits
        self._usual = with_strength(warehouse, Recipe(multiclass=False, subset="seen", penalty="l1"))
        self._trials: dict[Recipe, Trial] = {}

    @cached_property
    def _matrix(self) -> PairMatrix:
        return pair_matrix(self._warehouse, self._pairs, tuple(BLOCKS))

    @cached_property
    def _splits(self) -> list[Split]:
        if self._given_splits is None:
            return make_splits(self._pairs, "delexicalized")
        numbered = self._pairs.with_row_index("row")

        def rows(pairs: pl.DataFrame) -> np.ndarray:
            return numbered.join(pairs, on=["x", "y"], how="semi", maintain_order="left")["row"].to_numpy()

        return [(rows(train), rows(test)) for train, test in self._given_splits]

    def _trial(self, recipe: Recipe) -> Trial:
        if recipe not in self._trials:
            self._trials[recipe] = run_trial(self._matrix, self._splits, recipe)
        return self._trials[recipe]

    def _compare(self, recipes: Mapping[str, Recipe]) -> pl.DataFrame:
        return _table({name: self._trial(recipe).scores() for name, recipe in recipes.items()})

    def _subtrees_cut_at(self, count: int) -> PairMatrix:
        with with_overrides(
            self._warehouse, params=self._warehouse.table("params").with_columns(patterns_per_pair=count)
        ):
            return pair_matrix(self._warehouse, self._pairs, _SUBTREES)

    def tables(self, names: Iterable[str], progress: Progress) -> dict[str, pl.DataFrame]:
        tables = {}
        for name in names:
            with progress.task(name):
                tables[name] = getattr(self, name)()
        return tables

    def pruning(self) -> pl.DataFrame:
        """Table 4.5: fewer and fewer patterns for each pair, by LMI and, as a control, at random."""
        others = self._matrix.with_blocks(set(BLOCKS) - set(_SUBTREES))

        def scores(subtrees: PairMatrix) -> pl.DataFrame:
            columns = pl.concat([subtrees.columns, others.columns])
            matrix = PairMatrix(hstack([subtrees.X, others.X], format="csr"), others.rows, columns)
            return run_trial(matrix, self._splits, self._usual).scores()

        unpruned = self._subtrees_cut_at(_NO_CUT)
        results = {"no pruning": scores(unpruned)}
        results |= {f"top {count}": scores(self._subtrees_cut_at(count)) for count in _CUTS}
        return _table(results | {f"random {_CUTS[-1]}": scores(unpruned.thinned(_CUTS[-1]))})

    def splits(self) -> pl.DataFrame:
        """Table 4.7: random splits against de-lexicalized ones, beside the baseline that needs no corpus."""
        random = make_splits(self._pairs, "lexicalized")
        seen = self._matrix.rows["seen"].to_numpy()
        gold, guessed = rote_learning(self._pairs, [(train[seen[train]], test[seen[test]]) for train, test in random])
        rote = pl.DataFrame({"gold": gold, "accepted": guessed}).with_columns(pl.concat_list("accepted"), seen=True)
        return _table(
            {
                "lexicalized": run_trial(self._matrix, random, self._usual).scores(),
                "lexicalized, no corpus": mean_scores([relation_scores(rote)]),
                "de-lexicalized": self._trial(self._usual).scores(),
            }
        )

    def values(self) -> pl.DataFrame:
        """Table 4.8: binary against continuous features."""
        return self._compare({"binary": self._usual, "continuous": replace(self._usual, binary=False)})

    def corpora(self) -> pl.DataFrame:
        """Table 4.9: the subtrees of two parts of the corpus, on the pairs that have a relation."""
        parts = self._warehouse.query("corpus_parts")
        results = {}
        for (name,), sentences in parts.sort("part").group_by("part", maintain_order=True):
            with with_overrides(self._warehouse, "nodes", parses=sentences.drop("part")):
                matrix = pair_matrix(self._warehouse, self._pairs, _SUBTREES, afresh=True)
            recipe = replace(self._usual, blocks=_SUBTREES, subset="related")
            results[name] = run_trial(matrix, self._splits, recipe).scores()
        return _table(results)

    def sets(self) -> pl.DataFrame:
        """Table 4.10: all pairs, those that have a relation, and those that have a pattern."""
        features = {"context blocks": _CONTEXT, "subtrees only": _SUBTREES}
        return self._compare(
            {
                f"{name}, {subset} pairs": replace(self._usual, blocks=blocks, subset=subset)
                for name, blocks in features.items()
                for subset in SUBSETS
            }
        )

    def ablation(self) -> pl.DataFrame:
        """Table 4.13: without each family, and then the context family without each of its blocks."""
        kept = {"all": tuple(BLOCKS)}
        kept |= {f"no {name}": tuple(b for b in BLOCKS if b not in family) for name, family in FAMILIES.items()}
        kept["context"] = _CONTEXT
        kept |= {f"context, no {block}": tuple(b for b in _CONTEXT if b != block) for block in _CONTEXT}
        return self._compare({name: replace(self._usual, blocks=blocks) for name, blocks in kept.items()})

    def multiclass(self) -> pl.DataFrame:
        """Table 4.14: each relation against the rest, and all at once."""
        return self._compare(
            {
                "one against rest": self._usual,
                "multiclass": self._multiclass,
                "multiclass, l2": replace(self._multiclass, penalty="l2"),
            }
        )

    @property
    def _multiclass(self) -> Recipe:
        return replace(self._usual, multiclass=True)

    def confusion(self) -> pl.DataFrame:
        """Figure 4.5: how often each gold relation (a row) is taken for each relation (a column)."""
        predictions = self._trial(self._multiclass).predictions
        names = pl.concat([predictions["gold"], predictions["relation"]]).unique().sort()
        counts = [(pl.col("relation") == name).sum().alias(f"as {name}") for name in names]
        return predictions.group_by("gold").agg(counts).sort("gold")

    def errors(self) -> pl.DataFrame:
        """Table 4.20: the misclassified pairs, the most confident mistakes first."""
        wrong = self._trial(self._multiclass).predictions.filter(pl.col("gold") != pl.col("relation"))
        wrong = wrong.sort("score", "x", "y", descending=[True, False, False])
        return wrong.unique(["x", "y"], keep="first", maintain_order=True).select("x", "y", "gold", "relation", "score")

    def patterns(self) -> pl.DataFrame:
        """Table 4.25: the patterns that speak most for and against each relation, by their mean weight."""
        weights = (
            self._trial(self._usual)
            .coefficients.filter(block="pair_patterns")
            .group_by("relation", pattern="feature")
            .agg(weight=pl.col("weight").sum().round(9) / len(self._splits))
            .sort("relation", "weight", "pattern", descending=[False, True, False])
        )
        place = pl.col("weight").abs().rank("ordinal", descending=True).over("relation", pl.col("weight") > 0)
        return weights.filter(place <= _SHOWN, pl.col("relation") != UNRELATED)

    def funnel(self) -> pl.DataFrame:
        """Table 4.1: the pipeline as a row of filters, for the candidate pairs and for the file's pairs."""
        with requesting(self._warehouse, self._pairs):
            own = self._warehouse.query(
                "requested_funnel", pairs="requested_pairs", counts="subtree_counts", totals="pair_totals"
            )
        return self._warehouse.table("funnel").join(own, on="step", how="left").sort("step").drop("step")


def _table(results: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    rows = pl.concat(scores.with_columns(setting=pl.lit(name)) for name, scores in results.items())
    return rows.filter(pl.col("relation") != UNRELATED).select(
        "setting", "relation", "precision", "recall", "f1", "support"
    )
