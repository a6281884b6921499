"""What each step was built from, and so which steps are stale and why."""

import hashlib
import json
from collections.abc import Container, Mapping

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import STORED_TABLES

Inputs = Mapping[str, object]


def fingerprint(inputs: Inputs) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:20]


def step_inputs(warehouse: Warehouse) -> dict[str, Inputs]:
    """For each step, all that its rows would depend on if it were built now."""
    params = warehouse.params()
    stored = dict(warehouse.query("input_fingerprints").iter_rows())
    inputs: dict[str, Inputs] = {}
    for name, step in warehouse.graph.steps.items():
        own: dict[str, object] = {"its definition": hashlib.sha256(step.definition).hexdigest()[:20]}
        own |= {param: params[param] for param in step.params}
        for parent in step.reads:
            if parent in STORED_TABLES:
                own[f"the {STORED_TABLES[parent]}"] = stored[STORED_TABLES[parent]]
            elif warehouse.graph.steps[parent].kind == "stream":
                # A stream has no status of its own, so its reader answers for it.
                own |= {key.replace("its definition", parent): v for key, v in inputs[parent].items()}
            else:
                own[parent] = fingerprint(inputs[parent])
        inputs[name] = own
    return inputs


def stale_steps(warehouse: Warehouse) -> dict[str, str]:
    """Each step that is not current, with the reason. That includes steps of other releases."""
    inputs = {name: own for name, own in step_inputs(warehouse).items() if warehouse.graph.steps[name].kind != "stream"}
    built = {
        name: (recorded, json.loads(old))
        for name, recorded, old in warehouse.rows("select name, fingerprint, inputs from steps")
    }
    present = warehouse.relations()
    reasons = {name: "it is no longer a step" for name in built if name not in inputs}
    for name, new in inputs.items():
        if name not in built:
            reasons[name] = "never built"
        elif built[name][0] != fingerprint(new) or name not in present:
            reasons[name] = _changes(inputs, built[name][1], new) or "its rows were dropped"
    return reasons


def _changes(steps: Container[str], old: Inputs, new: Inputs) -> str:
    return "; ".join(
        f"{key} changed"
        if key in steps or " " in key or key not in old
        else f"{key} changed from {old[key]} to {value}"
        for key, value in new.items()
        if old.get(key) != value
    )
