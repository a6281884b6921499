"""A word's other parts of speech. A label seldom says whether its "jump" is the noun or the verb."""

import numpy as np
import polars as pl

from relsim.learn.matrix import sparse
from relsim.learn.pair_tables import cells_at
from relsim.relations.constants import HOMOGRAPH_SCALE, HOMOGRAPH_SMOOTHING, NEAR_HOMOGRAPH_SCALE, PAIR
from relsim.relations.features.pair import Evidence
from relsim.terms.lookup import term_table


class Homographs:
    def __init__(self, evidence: Evidence) -> None:
        self._terms, warehouse = evidence.terms, evidence.request.warehouse
        rows = warehouse.query("homographs", terms=term_table(evidence.requested))
        self._homographs = {pos: np.zeros(evidence.size, np.int32) for pos in ("VERB", "ADJ")}
        for (pos,), own in rows.group_by("pos"):
            self._homographs[str(pos)][own["term_id"].to_numpy()] = own["homograph_id"].to_numpy()
        arcs = warehouse.query(
            "homograph_arcs", terms=term_table(rows["homograph_id"]), neighbourhood=term_table(evidence.neighbourhood)
        )
        self._arcs = sparse(arcs, (evidence.size,) * 2)

    def measures(self, pairs: pl.DataFrame) -> dict[str, np.ndarray]:
        """How common each homograph is, and how much y's go with x and with x's neighbours."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        counts, near = self._terms.counts, self._terms.neighbours[x]
        found: dict[str, np.ndarray] = {}
        for pos, homographs in self._homographs.items():
            size = np.sqrt(counts[homographs[y]] + HOMOGRAPH_SMOOTHING)
            own = cells_at(self._arcs, x, homographs[y]).astype(np.float64)
            propagated = cells_at(self._arcs, near, homographs[y, None]).sum(axis=1, dtype=np.float64)
            found |= {
                f"x as {pos}": counts[homographs[x]] / (counts[homographs[x]] + counts[x] + 1),
                f"y as {pos}": counts[homographs[y]] / (counts[homographs[y]] + counts[y] + 1),
                f"x with y as {pos}": own,
                f"x with y as {pos}, rate": np.log1p(
                    HOMOGRAPH_SCALE * np.expm1(own) / size / np.sqrt(counts[x] + HOMOGRAPH_SMOOTHING)
                ),
                f"near x with y as {pos}": np.log1p(propagated),
                f"near x with y as {pos}, rate": np.log1p(NEAR_HOMOGRAPH_SCALE * propagated / size),
            }
        return found
