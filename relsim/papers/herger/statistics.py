"""What the report shows of the thesis's pipeline."""

from typing import Any

import polars as pl

from relsim.warehouse.connection import Warehouse

NEEDS = ("cluster_patterns", "clusters", "funnel", "histograms")
_CLUSTERS = 16


def report_sections(warehouse: Warehouse) -> dict[str, Any]:
    clusters = warehouse.query("described_clusters", x_id=None, y_id=None, limit=_CLUSTERS)
    return {
        "funnel": warehouse.table("funnel").sort("step").drop("step").rows(),
        "histograms": warehouse.table("histograms").sort(pl.all()).rows(),
        "clusters": clusters.drop("cluster").rows(),
    }
