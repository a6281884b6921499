"""What each step was built from, and so which steps are stale and why."""

import hashlib
import json
from collections.abc import Container, Iterable, Mapping

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import STORED_TABLES

Inputs = Mapping[str, object]


def fingerprint(inputs: Inputs) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:20]


def step_inputs(warehouse: Warehouse, targets: Iterable[str] | None = None) -> dict[str, Inputs]:
    """For each step, or each that the targets need, all that its rows would depend on if it were built now."""
    graph, params = warehouse.graph, warehouse.params()
    stored = dict(warehouse.query("input_fingerprints").iter_rows())
    inputs: dict[str, Inputs] = {}
    fingerprints: dict[str, str] = {}
    for step in graph.steps.values() if targets is None else graph.needed_for(targets):
        own: dict[str, object] = {"its definition": hashlib.sha256(step.definition).hexdigest()[:20]}
        own |= {param: params[param] for param in step.params}
        for parent in step.reads:
            if parent in STORED_TABLES:
                own[f"the {STORED_TABLES[parent]}"] = stored[STORED_TABLES[parent]]
            elif graph.steps[parent].kind == "ephemeral":
                # An ephemeral step has no status of its own, so its reader answers for it.
                own |= {key.replace("its definition", parent): v for key, v in inputs[parent].items()}
            else:
                own[parent] = fingerprints[parent]
        inputs[step.name], fingerprints[step.name] = own, fingerprint(own)
    return inputs


def stale_steps(warehouse: Warehouse, targets: Iterable[str] | None = None) -> dict[str, str]:
    """Each step that is not current, with the reason: all, with those of other releases, or those the targets need."""
    steps, present = warehouse.graph.steps, warehouse.relations()
    inputs = {name: own for name, own in step_inputs(warehouse, targets).items() if steps[name].kind != "ephemeral"}
    built = {name: (recorded, old) for name, recorded, old in warehouse.table("steps").drop("seconds").iter_rows()}
    reasons = {name: "it is no longer a step" for name in built if name not in inputs and targets is None}
    for name, new in inputs.items():
        if name not in built:
            reasons[name] = "never built"
        elif built[name][0] != fingerprint(new) or name not in present:
            reasons[name] = _changes(steps, json.loads(built[name][1]), new) or "its rows were dropped"
    return reasons


def _changes(steps: Container[str], old: Inputs, new: Inputs) -> str:
    return "; ".join(
        f"{key} changed"
        if key in steps or " " in key or key not in old
        else f"{key} changed from {old[key]} to {value}"
        for key, value in new.items()
        if old.get(key) != value
    )
