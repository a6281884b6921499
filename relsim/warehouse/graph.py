"""The graph of steps: what depends on what, what is stale, and why."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter

from relsim.errors import unknown
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import STORED_TABLES, Step

Inputs = Mapping[str, object]


def fingerprint(inputs: Inputs) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:20]


class Graph:
    def __init__(self, steps: Iterable[Step]) -> None:
        by_name = {step.name: step for step in steps}
        order = TopologicalSorter({name: step.reads for name, step in by_name.items()}).static_order()
        self.steps = {name: by_name[name] for name in order if name not in STORED_TABLES}

    def default_targets(self) -> list[str]:
        return [name for name, step in self.steps.items() if not step.on_demand and step.kind != "stream"]

    def needed_for(self, targets: Iterable[str]) -> list[Step]:
        """The targets and all that they read, parents first."""
        needed = set(targets)
        for name in needed - set(self.steps):
            raise unknown("step", name, (name for name, step in self.steps.items() if step.kind != "stream"))
        for step in reversed(self.steps.values()):
            if step.name in needed:
                needed.update(step.reads)
        return [step for name, step in self.steps.items() if name in needed]

    def inputs(self, warehouse: Warehouse) -> dict[str, Inputs]:
        """For each step, all that its rows would depend on if it were built now."""
        params = warehouse.params()
        stored = dict(warehouse.query("input_fingerprints").iter_rows())
        inputs: dict[str, Inputs] = {}
        for name, step in self.steps.items():
            own: dict[str, object] = {"its definition": hashlib.sha256(step.definition).hexdigest()[:20]}
            own |= {param: params[param] for param in step.params}
            for parent in step.reads:
                if parent in STORED_TABLES:
                    own[f"the {STORED_TABLES[parent]}"] = stored[STORED_TABLES[parent]]
                elif self.steps[parent].kind == "stream":
                    # A stream has no status of its own, so its reader answers for it.
                    own |= {key.replace("its definition", parent): v for key, v in inputs[parent].items()}
                else:
                    own[parent] = fingerprint(inputs[parent])
            inputs[name] = own
        return inputs

    def stale(self, warehouse: Warehouse) -> dict[str, str]:
        """Each step that is not current, with the reason. That includes steps of other releases."""
        inputs = self.inputs(warehouse)
        built = {
            name: (recorded, json.loads(old))
            for name, recorded, old in warehouse.rows("select name, fingerprint, inputs from steps")
        }
        present = warehouse.relations()
        reasons = {name: "it is no longer a step" for name in built if name not in inputs}
        for name, new in inputs.items():
            if self.steps[name].kind == "stream":
                continue
            if name not in built:
                reasons[name] = "never built"
            elif built[name][0] != fingerprint(new) or name not in present:
                reasons[name] = self._changes(built[name][1], new) or "its rows were dropped"
        return reasons

    def _changes(self, old: Inputs, new: Inputs) -> str:
        return "; ".join(
            f"{key} changed"
            if key in self.steps or " " in key or key not in old
            else f"{key} changed from {old[key]} to {value}"
            for key, value in new.items()
            if old.get(key) != value
        )
