"""Navigation that nothing in the markup gives away: bare links before a page's text, and after it."""

import re

from relsim.readers.blocks import HEADING, ITEM, PARAGRAPH, Block

_BETWEEN_LINKS = re.compile(r"\s[|>»›·•]\s")


def without_link_lists(blocks: list[Block], links: set[Block]) -> list[Block]:
    """`links` are the blocks that have no word outside a link. Those that a heading or a colon introduces stay."""
    own = [at for at, block in enumerate(blocks) if block not in links or block.kind == HEADING or _is_sentence(block)]
    if not own:
        return []
    end = own[-1] + 1
    if (last := blocks[own[-1]]).place:
        while end < len(blocks) and (place := blocks[end].place) and place.table is last.place.table:
            end += 1
    elif last.kind in (HEADING, ITEM) or last.depth or last.text.endswith(":"):
        while end < len(blocks) and (blocks[end].depth or blocks[end].place):
            end += 1
    first = blocks[own[0]]
    return blocks[blocks.index(first.place.table) if first.place else own[0] : end]


def _is_sentence(block: Block) -> bool:
    return block.text.endswith(".") and block.text.count(" ") > 2


def is_row_of_links(block: Block) -> bool:
    """Such as "Home > Pumps > Seals", in a block that has links."""
    names = _BETWEEN_LINKS.split(block.text)
    return block.kind == PARAGRAPH and len(names) > 2 and all(len(name.split()) < 5 for name in names)
