"""Linking each block to the heading above it, its lead-in and the term that it defines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from relsim.readers.blocks import CAPTION, DEFINITION, HEADING, ITEM, NOTE, PARAGRAPH, TERM, Block
from relsim.readers.paragraphs import MAX_PARAGRAPH, paragraphs
from relsim.readers.typed import with_typed_structure

_MAX_TERMS = 8  # That share one definition.


def structured(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks of one text, as they are stored."""
    return _linked(with_typed_structure(_sized(blocks)))


def _sized(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        rest: list[Block] = []
        if sum(len(text) for _, text in block.lines) > MAX_PARAGRAPH:
            block.lines, *others = paragraphs(block.lines)
            rest = [replace(block, lines=lines, links=list(block.links)) for lines in others]
        yield block
        yield from rest


@dataclass
class _Level:
    """What is open at one depth of lists."""

    last: Block
    openers: list[Block] = field(default_factory=list)  # The item, or the terms.


def _linked(blocks: Iterable[Block]) -> Iterator[Block]:
    headings: list[Block] = []
    outside: dict[int, _Level] = {}
    in_cell: dict[int, _Level] = {}
    previous = table_lead_in = None
    for block in blocks:
        if block.kind == HEADING:
            headings = [heading for heading in headings if heading.depth < block.depth]
        block.links += [("heading", heading) for heading in headings[-1:]]
        if block.kind == HEADING:
            headings.append(block)
            outside = {0: _Level(block)}
        elif block.place:
            if block.place.table is block:
                table_lead_in = previous if previous and not previous.place and previous.kind != NOTE else None
            in_cell = in_cell if previous and previous.place == block.place else {}
            _nest(block, in_cell)
            if table_lead_in and not any(role == "lead_in" for role, _ in block.links):
                block.links.append(("lead_in", table_lead_in))
        elif block.kind not in (CAPTION, NOTE):
            _nest(block, outside)
        previous = block
        yield block


def _nest(block: Block, levels: dict[int, _Level]) -> None:
    for depth in [depth for depth in levels if depth > block.depth]:
        del levels[depth]
    own = levels.setdefault(block.depth, _Level(block))
    above = max((depth for depth in levels if depth < block.depth), default=None)
    if block.kind == TERM and own.last.kind == TERM and len(own.openers) < _MAX_TERMS:
        own.openers.append(block)
    elif block.kind in (ITEM, TERM):
        own.openers = [block]
    elif block.kind == DEFINITION:
        block.links += [("term", term) for term in own.openers if term.kind == TERM]
    elif block.depth:
        block.links += [("lead_in", opener) for opener in own.openers[-1:]]
    if block.kind in (ITEM, TERM, DEFINITION) and above is not None:
        # Inside an item, a later paragraph leads in only if it says so.
        last, openers = levels[above].last, levels[above].openers
        is_aside = above and last.kind == PARAGRAPH and openers and not last.text.endswith((":", "："))
        block.links.append(("lead_in", openers[-1] if is_aside else last))
    own.last = block
