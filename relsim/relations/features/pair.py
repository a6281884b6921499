"""All that a model may weigh about ordered pairs of terms. Nothing about a pair depends on the other pairs."""

from collections.abc import Container
from contextlib import AbstractContextManager

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from relsim.learn.matrix import sparse
from relsim.learn.pair_tables import meeting_sums
from relsim.learn.products import row_products
from relsim.learn.vectors import closeness
from relsim.relations.constants import PAIR
from relsim.relations.features.propagated import NEIGHBOURS, Borrowing, Terms
from relsim.similarity.constants import VECTORS
from relsim.similarity.spaces import Space, read_vectors
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

Channel = tuple[str, str]  # A block of coefficients, and a relation.
_FEWEST_USES = 3  # For a word's vector to count as evidence.
_CLOSE = 10


def of_pairs(pairs: pl.DataFrame, table: pl.DataFrame) -> pl.DataFrame:
    """The table's row for each of the pairs, or zeros. Joining only within the pairs' range keeps it quick in runs."""
    near = table.filter(pl.col("x_id").is_between(pairs["x_id"].min() or 0, pairs["x_id"].max() or 0))
    return pairs.select(PAIR).join(near, on=PAIR, how="left", maintain_order="left").fill_null(0)


class Evidence:
    """Make it within `asking_paths`. Then ask about any of those pairs, from any thread."""

    def __init__(
        self, warehouse: Warehouse, channels: list[Channel], all_vectors: Container[str] = ("dependency",)
    ) -> None:
        """The spaces in `all_vectors` are read whole, since any term may be compared in them."""
        self._warehouse = warehouse
        counts = np.r_[0, warehouse.frame("select n from terms order by term_id").to_series().to_numpy()]
        self.size, self.tokens = len(counts), warehouse.value("select sum(n)::bigint from form_lemmas")
        heads, phrases = np.arange(self.size), warehouse.table("term_heads")
        heads[phrases["term_id"].to_numpy()] = phrases["head_id"].to_numpy()
        self.asked = warehouse.frame("select distinct x_id from asked_pairs").to_series().to_numpy()
        with self.wanting(self.asked):
            near = warehouse.query("near_terms", count=NEIGHBOURS)
        neighbours = np.zeros((self.size, NEIGHBOURS), np.int32)
        neighbours[near["term_id"].to_numpy(), near["rank"].to_numpy() - 1] = near["neighbour_id"].to_numpy()
        self.terms = Terms(counts, heads, neighbours)
        self.around = np.unique(np.r_[self.asked, heads[self.asked], near["neighbour_id"].to_numpy()])
        self.spaces, self._contexts = self._read_spaces(all_vectors), self._read_contexts()
        self._totals, self._signs = self._contexts.astype(np.float64).sum(axis=1) + 1, self._contexts.sign()
        self._own, self._meetings = self._read_own(), warehouse.query("own_meetings")
        self._borrowings = {channel: self._read_borrowing(channel) for channel in channels}

    def wanting(self, term_ids: np.ndarray) -> AbstractContextManager[None]:
        return aside(self._warehouse, wanted_terms=pl.DataFrame({"term_id": term_ids.astype(np.int32)}))

    def _read_spaces(self, whole: Container[str]) -> dict[str, Space]:
        spaces = {}
        for table in VECTORS:
            name = table.removesuffix("_vectors")
            condition = "" if name in whole else "semi join wanted_terms using (term_id)"
            with self.wanting(self.around):
                term_ids, vectors, levels = read_vectors(self._warehouse, table, condition, spare_rows=1)
            rows = np.full(self.size, len(term_ids), np.int32)
            rows[term_ids] = np.arange(len(term_ids))
            spaces[name] = Space(vectors, levels, rows)
        return spaces

    def _read_contexts(self) -> csr_array:
        query = 'select term_id as "row", context_id as "column", sqrt(lmi)::float as value from word_features'
        with self.wanting(self.asked):
            cells = self._warehouse.frame(f"{query} semi join wanted_terms using (term_id)")
        return sparse(cells, (self.size, cells.select(pl.max("column").fill_null(0)).item() + 1))

    def _read_own(self) -> dict[Channel, pl.DataFrame]:
        rows = self._warehouse.query("own_statements")
        if self._warehouse.value("select count(*) from other_pairs"):
            others = "select * from asked_paths semi join other_pairs using (a_id, b_id)"
            with aside(self._warehouse, "path_features", "path_weights", "statements", path_counts=others):
                rows = pl.concat([rows, self._warehouse.query("own_statements")])
        return {(str(block), str(name)): own for (block, name), own in rows.group_by("block", "relation")}

    def _read_borrowing(self, channel: Channel) -> Borrowing:
        with self.wanting(self.around):
            cells = self._warehouse.query("stated_around", block=channel[0], relation=channel[1])
        return Borrowing(sparse(cells.cast({"value": pl.Float32}), (self.size, self.size)), self.terms)

    def own(self, pairs: pl.DataFrame, channel: Channel) -> pl.DataFrame:
        """The `strength`, `chance` and `denials` of each pair's own statements."""
        if channel not in self._own:
            return pl.DataFrame(dict.fromkeys(["strength", "chance", "denials"], np.zeros(len(pairs))))
        return of_pairs(pairs, self._own[channel]).select("strength", "chance", "denials").cast(pl.Float64)

    def meetings(self, pairs: pl.DataFrame, kind: str = "affirmed") -> np.ndarray:
        """How many `affirmed` paths join each pair, or how many in `all`."""
        return of_pairs(pairs, self._meetings)[kind].to_numpy()

    def exists(self, pairs: pl.DataFrame) -> np.ndarray:
        """Whether a path joins the two, or both are common enough to be compared."""
        ends = [pairs[side].to_numpy() for side in PAIR]
        has_vector = np.any([space.rows < len(space.vectors) - 1 for space in self.spaces.values()], axis=0)
        is_known = has_vector & (self.terms.counts >= _FEWEST_USES)
        return (self.meetings(pairs, "all") > 0) | (is_known[ends[0]] & is_known[ends[1]])

    def measures(self, pairs: pl.DataFrame) -> dict[str, np.ndarray]:
        """What needs no model: similarity, inclusion, frequency and the words' shapes."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        found: dict[str, np.ndarray] = {}
        near = self.terms.neighbours[:, :_CLOSE]
        groups = csr_array((np.ones(near.size, np.float32), near.ravel(), np.arange(0, near.size + 1, _CLOSE)))
        for name, space in self.spaces.items():
            cosines = found[f"{name} cosine"] = row_products(space.vectors, space.rows[x], space.rows[y])
            for side, own, other in (("x", x, y), ("y", y, x)):
                products, squares = space.centroid_cosines(groups, own, other)
                found[f"{name} rank for {side}"] = closeness(cosines, space.levels, space.rows[own]) * (cosines != 0)
                found[f"{name} crowd at {side}"] = space.levels[space.rows[own], 11]
                found[f"{name} cosine near {side}"] = products / np.sqrt(squares + 1)
        totals, signs = self._totals, self._signs
        counts, heads, meetings = self.terms.counts, self.terms.heads, self.meetings(pairs)
        return found | {
            "x included": np.sqrt(meeting_sums(self._contexts, signs, x, y) / totals[x]),
            "y included": np.sqrt(meeting_sums(self._contexts, signs, y, x) / totals[y]),
            "x count": np.log1p(counts[x]),
            "y count": np.log1p(counts[y]),
            "meetings": np.log1p(meetings),
            "association": np.log1p(1e3 * meetings / np.sqrt((counts[x] + 10.0) * (counts[y] + 10.0))),
            "x is phrase": heads[x] != x,
            "y is phrase": heads[y] != y,
            "same head": (heads[x] == heads[y]) & (heads[x] != x) & (heads[y] != y),
        }

    def stated(self, pairs: pl.DataFrame, channels: list[Channel]) -> dict[str, np.ndarray]:
        """What the sentences say of the pair in each order, and what it can borrow, for each channel."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        found: dict[str, np.ndarray] = {}
        for channel in channels:
            own, reverse = (self.own(each, channel) for each in (pairs, pairs.select(x_id="y_id", y_id="x_id")))
            features = {
                "strength": np.log1p(3 * own["strength"].to_numpy()),
                "chance": own["chance"].to_numpy(),
                "share": np.sqrt(own["strength"].to_numpy() / (self.meetings(pairs) + 1)),
                "reverse strength": np.log1p(3 * reverse["strength"].to_numpy()),
                **self._borrowings[channel].features(x, y, self.spaces["dependency"]),
            }
            found |= {f"{channel[1]}: {name}": values for name, values in features.items()}
        return found
