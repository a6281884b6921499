"""Saying which steps are current, and refusing queries of those that are not."""

import re

import polars as pl

from relsim.errors import RelsimError
from relsim.warehouse.connection import SqlError, Warehouse
from relsim.warehouse.fingerprints import stale_steps


def status(warehouse: Warehouse) -> pl.DataFrame:
    stale = stale_steps(warehouse)
    seconds = {name: round(seconds, 2) for name, seconds in warehouse.table("steps", "name", "seconds").iter_rows()}
    rows: list[tuple[str, str, str, str, float | None]] = [
        (path, "source", "unfinished", "ingest it again to resume", None)
        for path in warehouse.table("sources", complete=False)["path"].sort()
    ]
    for name, step in warehouse.graph.steps.items():
        if name not in stale and step.kind != "ephemeral":
            rows.append((name, step.kind, "current", "", seconds[name]))
        elif name in stale:
            rows.append((name, step.kind, *(("on demand", "") if step.on_demand else ("stale", stale[name])), None))
    schema = {**dict.fromkeys(["step", "kind", "state", "reason"], pl.String), "seconds": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row")


def user_query(warehouse: Warehouse, query: str) -> pl.DataFrame:
    """Run the user's SQL, unless it names a step that is out of date."""
    stale = stale_steps(warehouse)

    def refusal(name: str) -> RelsimError:
        command = f"build {name}" if warehouse.graph.steps[name].on_demand else "build"
        return RelsimError(f"{name} is not up to date ({stale[name]}). Run `relsim {command}`.")

    # Stale steps are dropped, except after an upgrade, or a change to params from outside relsim.
    lingering = set(stale) & set(warehouse.relations()) & set(warehouse.graph.steps)
    for name in sorted(lingering & set(re.findall(r"\w+", query.lower()))):
        raise refusal(name)
    try:
        return warehouse.user_query(query)
    except SqlError as error:
        missing = re.search(r'Table with name "?(\w+)"? does not exist', str(error))
        if missing and missing[1].lower() in stale:
            raise refusal(missing[1].lower()) from error
        raise
