"""The graph of steps: what depends on what."""

from collections.abc import Iterable
from graphlib import TopologicalSorter

from relsim.errors import unknown
from relsim.warehouse.steps import STORED_TABLES, Step


class Graph:
    def __init__(self, steps: Iterable[Step]) -> None:
        by_name = {step.name: step for step in steps}
        order = TopologicalSorter({name: step.reads for name, step in by_name.items()}).static_order()
        self.steps = {name: by_name[name] for name in order if name not in STORED_TABLES}

    def default_targets(self) -> list[str]:
        return [name for name, step in self.steps.items() if not step.on_demand and step.kind != "ephemeral"]

    def needed_for(self, targets: Iterable[str]) -> list[Step]:
        """The targets and all that they read, parents first."""
        needed = set(targets)
        for name in needed - set(self.steps):
            raise unknown("step", name, (name for name, step in self.steps.items() if step.kind != "ephemeral"))
        for step in reversed(self.steps.values()):
            if step.name in needed:
                needed.update(step.reads)
        return [step for name, step in self.steps.items() if name in needed]

    def split_at(self, source: str, targets: Iterable[str]) -> tuple[list[str], list[str]]:
        """What the targets need, in two lists: the steps that do not read `source`, and those that do."""
        before, after = [], {source}
        needed = self.needed_for(targets)
        for step in needed:
            if after & set(step.reads):
                after.add(step.name)
            elif step.name != source and step.kind != "ephemeral":
                before.append(step.name)
        return before, [step.name for step in needed if step.name in after - {source} and step.kind != "ephemeral"]
