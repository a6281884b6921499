"""Write reference.md from the commands' help, the models' headers and the parameters. Run it with `make docs`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from relsim import Project
from relsim.cli import app
from relsim.cli.app import SUBJECTS, heading_of
from relsim.params import BY_SUBJECT
from relsim.pipeline import graph

PAGE = Path(__file__).with_name("reference.md")
VIEWS = {
    "Corpus": "sentences occurrences tokens blocks skipped_files omissions",
    "Terms": "multiword_terms term_variants thesaurus similarities word_similarity window_similarity",
    "Relations": "relations relation_sentences relation_changes predictions coefficients relation_types",
    "Taxonomy": "taxonomy partonomy review_precision",
    "Pairs": "pair_patterns pair_lmi pair_features pattern_stats pair_stats pair_similarity pair_measures pair_cosine "
    "clusters cluster_patterns cluster_sizes",
    "Bootstrap": "relation_patterns relation_instances",
    "Statistics": "funnel thesaurus_funnel commonest_patterns commonest_pairs histograms",
}
SHARED = ("--db", "--format", "--encoding", "--workers", "--memory")


def cell(text: object) -> str:
    return " ".join(str(text or "").split()).replace("|", "\\|")


def leaves(command: Any, name: str) -> Iterator[tuple[str, Any]]:
    if not hasattr(command, "commands"):
        yield name, command
    for own, each in getattr(command, "commands", {}).items():
        yield from leaves(each, f"{name} {own}")


def commands() -> Iterator[str]:
    shared = ", ".join(f"`{name}`" for name in SHARED)
    yield f"## Commands\n\nThe options {shared} are [the same everywhere](database.md#common-options).\n"
    listed = list(leaves(get_command(app), "relsim"))
    for heading in SUBJECTS.values():
        yield f"### {heading} commands\n"
        yield from described([(name, command) for name, command in listed if heading_of(command) == heading])


def described(commands: list[tuple[str, Any]]) -> Iterator[str]:
    for name, command in commands:
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        shown = {p: p.metavar or (p.name.upper() if p.required else f"[{p.name.upper()}]") for p in arguments}
        yield f"#### `{' '.join([name, *shown.values()])}`\n\n{command.help}\n"
        for option in command.params:
            if option.opts[0] not in SHARED and option.help:
                default = f" Default: {option.default}." if option.default and not option.required else ""
                names = shown.get(option) or ", ".join(option.opts + option.secondary_opts)
                yield f"- `{names}`: {cell(option.help)}{default}"
        yield ""


def views(project: Project) -> Iterator[str]:
    yield "## Views\n\nOne that is marked *on demand* is built when a command or `relsim build NAME` needs it.\n"
    for group, names in VIEWS.items():
        yield f"### {group}\n\n| View | Columns | Holds |\n|---|---|---|"
        for step in (graph().steps[name] for name in names.split()):
            project.build(step.name)
            columns = [
                name for name in project.sql(f"from {step.name} limit 0").columns if name not in ("x_id", "y_id")
            ]
            notes = "".join(f" `{name}`: {meaning}" for name, meaning in step.columns.items())
            title = f"`{step.name}`" + ", on demand" * step.on_demand
            yield f"| {title} | `{', '.join(columns)}` | {cell(step.meaning + notes)} |"
        yield ""


def parameters() -> Iterator[str]:
    yield "## Parameters\n\nThose of the two papers change none of the terms, similar words, relations or taxonomy."
    for subject, params in BY_SUBJECT.items():
        yield f"\n### Parameters of {subject}\n\n| Name | Default | Meaning |\n|---|---|---|"
        for param in params:
            choices = f" One of {', '.join(param.choices)}." if param.choices else ""
            yield f"| `{param.name}` | {param.default} | {cell(param.meaning)}{choices} |"


def reference(project: Project) -> str:
    title = "# Reference\n\n`make docs` writes this page from the code.\n"
    return "\n".join([title, *commands(), *views(project), *parameters()]).replace("\n\n\n", "\n\n") + "\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        example = Project(Path(folder, "example.duckdb"))
        example.run(PAGE.parent.parent / "examples" / "instruments")
        PAGE.write_text(reference(example), encoding="utf-8")
