"""The 19 feature blocks of Herger 2014, and the SQL models that hold their cells."""

from collections.abc import Iterable

from relsim.errors import unknown

SET_OPERATIONS = ("x", "y", "union", "intersection", "difference", "x_only", "y_only")
FAMILIES = {
    "context": {"pair_patterns": "pattern_cells", **{f"contexts_{op}": "word_set_cells" for op in SET_OPERATIONS}},
    "similarity": {
        "similar_pairs": "similar_pair_cells",
        **{f"similar_{op}": "word_set_cells" for op in SET_OPERATIONS},
    },
    "topic": dict.fromkeys(["pair_topic", "topic_x", "topic_y"], "topic_cells"),
}
BLOCKS = {block: model for family in FAMILIES.values() for block, model in family.items()}
PAIR_BLOCKS = tuple(next(iter(family)) for family in FAMILIES.values())  # These need a pattern.


def named_blocks(names: str | Iterable[str]) -> tuple[str, ...]:
    """The blocks that a list of blocks, families or "all" stands for. A string is parted at its commas."""
    groups: dict[str, Iterable[str]] = {"all": BLOCKS, **FAMILIES, **{block: [block] for block in BLOCKS}}
    chosen: set[str] = set()
    for name in names.split(",") if isinstance(names, str) else list(names) or [""]:
        if (key := name.strip().lower()) not in groups:
            raise unknown("block", name, groups)
        chosen.update(groups[key])
    return tuple(block for block in BLOCKS if block in chosen)


def cell_models(blocks: Iterable[str]) -> list[str]:
    return sorted({BLOCKS[block] for block in blocks})
