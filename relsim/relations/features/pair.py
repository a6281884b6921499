"""All that a model may weigh about ordered pairs of terms. Nothing about a pair depends on the other pairs."""

from collections.abc import Container

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from relsim.learn.matrix import sparse, sparse_rows
from relsim.learn.products import row_products
from relsim.learn.vectors import closeness
from relsim.relations.constants import (
    ASSOCIATION_SCALE,
    ASSOCIATION_SMOOTHING,
    CLOSE_NEIGHBOURS,
    CROWD_QUANTILE,
    FEWEST_USES,
    NEIGHBOURS,
    PAIR,
    STRENGTH_SCALE,
)
from relsim.relations.features.propagated import Propagation, Terms
from relsim.relations.request import PathRequest
from relsim.similarity.constants import SPACE_NAMES, VECTORS
from relsim.similarity.spaces import Space
from relsim.terms.lookup import term_table, token_count
from relsim.warehouse.build import with_overrides

Channel = tuple[str, str]  # A set of weights in coefficients, and a relation.


def of_pairs(pairs: pl.DataFrame, table: pl.DataFrame) -> pl.DataFrame:
    """The table's row for each of the pairs, or zeros. Joining only within the pairs' range keeps it quick in runs."""
    near = table.filter(pl.col("x_id").is_between(pairs["x_id"].min() or 0, pairs["x_id"].max() or 0))
    return pairs.select(PAIR).join(near, on=PAIR, how="left", maintain_order="left").fill_null(0)


class Evidence:
    """It answers for any pair of the request, from any thread."""

    def __init__(
        self, request: PathRequest, channels: list[Channel], all_vectors: Container[str] = ("dependency",)
    ) -> None:
        """The spaces in `all_vectors` are read whole, since any term may be compared in them."""
        self.request, warehouse = request, request.warehouse
        counts = np.r_[0, warehouse.table("terms", "term_id", "n").sort("term_id")["n"].to_numpy()]
        self.size, self.tokens = len(counts), token_count(warehouse)
        heads, phrases = np.arange(self.size), warehouse.table("term_heads")
        heads[phrases["term_id"].to_numpy()] = phrases["head_id"].to_numpy()
        self.requested = request.pairs["x_id"].unique().to_numpy()
        near = warehouse.query("near_terms", terms=term_table(self.requested), count=NEIGHBOURS)
        neighbours = np.zeros((self.size, NEIGHBOURS), np.int32)
        neighbours[near["term_id"].to_numpy(), near["rank"].to_numpy() - 1] = near["neighbour_id"].to_numpy()
        self.terms = Terms(counts, heads, neighbours)
        self.neighbourhood = np.unique(np.r_[self.requested, heads[self.requested], near["neighbour_id"].to_numpy()])
        self.spaces = {
            name: Space.load(warehouse, table, None if name in all_vectors else self.neighbourhood)
            for name, table in zip(SPACE_NAMES, VECTORS, strict=True)
        }
        self._contexts = sparse_rows(warehouse.query("dependency_cells", terms=term_table(self.requested)), self.size)
        self._totals, self._signs = self._contexts.astype(np.float64).sum(axis=1) + 1, self._contexts.sign()
        self._own = self._read_own()
        self._cooccurrences = warehouse.query("own_cooccurrences", paths=request.paths(), pairs=request.pairs)
        self._propagations = {channel: self._read_propagation(channel) for channel in channels}

    def _read_own(self) -> dict[Channel, pl.DataFrame]:
        warehouse, pairs, others = self.request.warehouse, self.request.pairs, self.request.other_paths
        rows = warehouse.query("own_statements", pairs=pairs)
        if len(others):
            with with_overrides(warehouse, "path_features", "path_weights", "statements", path_counts=others):
                rows = pl.concat([rows, warehouse.query("own_statements", pairs=pairs)])
        return {
            (str(weight_set), str(name)): own for (weight_set, name), own in rows.group_by("weight_set", "relation")
        }

    def _read_propagation(self, channel: Channel) -> Propagation:
        weight_set, relation = channel
        cells = self.request.warehouse.query(
            "neighbourhood_statements", terms=term_table(self.neighbourhood), weight_set=weight_set, relation=relation
        )
        return Propagation(sparse(cells.cast({"value": pl.Float32}), (self.size, self.size)), self.terms)

    def own(self, pairs: pl.DataFrame, channel: Channel) -> pl.DataFrame:
        """The `strength`, `probability` and `denials` of each pair's own statements."""
        if channel not in self._own:
            return pl.DataFrame(dict.fromkeys(["strength", "probability", "denials"], np.zeros(len(pairs))))
        return of_pairs(pairs, self._own[channel]).select("strength", "probability", "denials").cast(pl.Float64)

    def cooccurrences(self, pairs: pl.DataFrame, kind: str = "affirmed") -> np.ndarray:
        """How many `affirmed` paths join each pair, or how many in `all`."""
        return of_pairs(pairs, self._cooccurrences)[kind].to_numpy()

    def exists(self, pairs: pl.DataFrame) -> np.ndarray:
        """Whether a path joins the two, or both are common enough to be compared."""
        ends = [pairs[side].to_numpy() for side in PAIR]
        has_vector = np.any([space.has_vector for space in self.spaces.values()], axis=0)
        is_known = has_vector & (self.terms.counts >= FEWEST_USES)
        return (self.cooccurrences(pairs, "all") > 0) | (is_known[ends[0]] & is_known[ends[1]])

    def measures(self, pairs: pl.DataFrame) -> dict[str, np.ndarray]:
        """What needs no model: similarity, inclusion, frequency and the words' shapes."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        found: dict[str, np.ndarray] = {}
        near = self.terms.neighbours[:, :CLOSE_NEIGHBOURS]
        groups = csr_array(
            (np.ones(near.size, np.float32), near.ravel(), np.arange(0, near.size + 1, CLOSE_NEIGHBOURS))
        )
        for name, space in self.spaces.items():
            cosines = found[f"{name} cosine"] = row_products(space.vectors, space.rows[x], space.rows[y])
            for side, own, other in (("x", x, y), ("y", y, x)):
                products, squares = space.centroid_cosines(groups, own, other)
                found[f"{name} rank for {side}"] = closeness(cosines, space.quantiles, space.rows[own]) * (cosines != 0)
                found[f"{name} crowd at {side}"] = space.quantiles[space.rows[own], CROWD_QUANTILE]
                found[f"{name} cosine near {side}"] = products / np.sqrt(squares + 1)
        totals, signs = self._totals, self._signs
        counts, heads, cooccurrences = self.terms.counts, self.terms.heads, self.cooccurrences(pairs)
        sizes = counts + ASSOCIATION_SMOOTHING
        return found | {
            "x included": np.sqrt(row_products(self._contexts, x, y, signs) / totals[x]),
            "y included": np.sqrt(row_products(self._contexts, y, x, signs) / totals[y]),
            "x count": np.log1p(counts[x]),
            "y count": np.log1p(counts[y]),
            "cooccurrences": np.log1p(cooccurrences),
            "association": np.log1p(ASSOCIATION_SCALE * cooccurrences / np.sqrt(sizes[x] * sizes[y])),
            "x is phrase": heads[x] != x,
            "y is phrase": heads[y] != y,
            "same head": (heads[x] == heads[y]) & (heads[x] != x) & (heads[y] != y),
        }

    def stated(self, pairs: pl.DataFrame, channels: list[Channel]) -> dict[str, np.ndarray]:
        """What the sentences say of the pair in each order, and what propagates to it, for each channel."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        found: dict[str, np.ndarray] = {}
        for channel in channels:
            own, reverse = (self.own(each, channel) for each in (pairs, pairs.select(x_id="y_id", y_id="x_id")))
            features = {
                "strength": np.log1p(STRENGTH_SCALE * own["strength"].to_numpy()),
                "probability": own["probability"].to_numpy(),
                "share": np.sqrt(own["strength"].to_numpy() / (self.cooccurrences(pairs) + 1)),
                "reverse strength": np.log1p(STRENGTH_SCALE * reverse["strength"].to_numpy()),
                **self._propagations[channel].features(x, y, self.spaces["dependency"]),
            }
            found |= {f"{channel[1]}: {name}": values for name, values in features.items()}
        return found
