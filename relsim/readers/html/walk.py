"""Walking a page's tree, and collecting the blocks that a reader of it sees."""

import re
from dataclasses import dataclass, field

from turbohtml import Comment, Document, Element, Text

from relsim.readers.blocks import (
    ITEM,
    NOTE,
    PARAGRAPH,
    RAISED,
    Block,
    Omission,
)
from relsim.readers.formulas import spelled_formula
from relsim.readers.grid import Cell, table_blocks
from relsim.readers.html.context import BLOCKS, Context, inside, makes_block
from relsim.readers.html.furniture import is_code, letters
from relsim.readers.html.navigation import is_row_of_links, without_link_lists
from relsim.readers.html.style import apply_style_sheets, looks_of
from relsim.readers.html.visibility import Visibility
from relsim.readers.inline import HIDDEN, Paragraph
from relsim.readers.plain import typed_blocks

_SIDE_NOTES = ("sidenote", "marginnote")
_ATTRIBUTES = re.compile(r'\s*(?:[\w-]++=["”][^"”]*+["”]\s*){2,}')  # A converter's remains.
_TEX = re.compile(r"(?s)\s*\\\((.*)\\\)\s*")


@dataclass
class _Walk:
    visibility: Visibility
    blocks: list[Block] = field(default_factory=list)
    links: set[Block] = field(default_factory=set)  # The blocks that have no word outside a link.
    notes: list[Block] = field(default_factory=list)  # They wait for the end of their paragraph.
    line: int = 1
    paragraph: Paragraph = field(default_factory=Paragraph)
    has_own_words: bool = False
    has_links: bool = False
    item_is_new: bool = False

    def visit(self, element: Element, outer: Context) -> None:
        tag = element.tag
        self.line = max(self.line, element.source_line or 0)
        looks = looks_of(element.attr("style") or "")
        if is_block := makes_block(element, looks):
            self.flush(outer)
        if self.visibility.leaves_out(element, looks, outer, self.paragraph.has_text) or self._read_whole(
            element, outer
        ):
            self.line += element.text.count("\n") * (tag != "table")
            return
        context = inside(element, looks, outer, is_block)
        self.item_is_new = self.item_is_new or tag == "li"
        self._write("“" * (tag == "q"), context)
        for place, child in enumerate(element.children):
            if isinstance(child, Text):
                self._write(child.data, context)
            elif isinstance(child, Element):
                is_raised = tag in ("msup", "msubsup") and place and not child.xpath("following-sibling::*")
                self._write("/" * (tag == "mfrac" and bool(child.xpath("preceding-sibling::*"))), context)
                if looks.is_flex:
                    self.paragraph.break_line()
                self.visit(child, context._replace(marks=RAISED) if is_raised else context)
            elif isinstance(child, Comment):
                self.line += child.data.count("\n")
        self._write("”" * (tag == "q"), context)
        if is_block:
            self.flush(context)

    def _write(self, text: str, context: Context) -> None:
        if text and context.is_main:
            self.paragraph.write(text, self.line, context.marks)
            self.has_links |= context.is_link
            self.has_own_words = self.has_own_words or (not context.is_link and letters(text[:200]) > 0)
        self.line += text.count("\n")

    def flush(self, context: Context) -> None:
        if self.paragraph.has_text:
            for lines in self.paragraph.finished():
                is_rest_of_item = context.kind == ITEM and not self.item_is_new
                block = Block(lines, PARAGRAPH if is_rest_of_item else context.kind, context.depth)
                if not (self.has_links and is_row_of_links(block)) and not _ATTRIBUTES.fullmatch(lines[0][1]):
                    self.blocks.append(block)
                self.item_is_new = False
                if not self.has_own_words:
                    self.links.add(block)
        self.blocks += self.notes
        self.notes = []
        self.paragraph, self.has_own_words, self.has_links = Paragraph(), False, False

    def _read_whole(self, element: Element, context: Context) -> bool:
        """Read an element that is not just the sum of its children."""
        tag = element.tag
        if tag == "br":
            self.paragraph.break_line()
        elif tag in ("pre", "listing", "xmp", "plaintext"):
            if context.is_main and not is_code(element):
                self.blocks += typed_blocks(enumerate(element.text.split("\n"), self.line))
        elif tag == "table" and _holds_data(element):
            self._read_table(element, context)
        elif context.kind != NOTE and element.attrs and any(map(element.has_class, _SIDE_NOTES)):
            aside = _Walk(self.visibility, line=self.line)
            aside.visit(element, note := Context(NOTE, is_main=context.is_main))
            aside.flush(note)
            self.notes += aside.blocks
        elif tag == "math":
            return element.attr("display") == "block"
        elif element.attrs and element.has_class("math") and not element.select_one("*"):
            tex = _TEX.fullmatch(element.text)
            self._write(spelled_formula(tex[1] if tex else element.text) * (tag not in BLOCKS), context)
        else:
            return False
        return True

    def _read_table(self, table: Element, context: Context) -> None:
        for caption in table.select(":scope > caption"):
            self.visit(caption, context)
        outside, rows = self.blocks, []
        for row in _rows(table):
            if self.visibility.leaves_out(row, looks_of(row.attr("style") or ""), context, False):
                continue
            rows.append(cells := list[Cell]())
            for cell in row.select(":scope > :is(td, th)"):
                self.blocks = []
                self.visit(cell, context._replace(kind=PARAGRAPH, depth=0))
                is_header = cell.tag == "th" or getattr(row.parent, "tag", "") == "thead"
                cells.append(Cell(self.blocks, _span(cell, "colspan"), _span(cell, "rowspan"), is_header))
        self.blocks = outside
        self.blocks += table_blocks(rows)


def page_blocks(page: Document, *, has_furniture: bool = True) -> tuple[list[Block], list[Omission]]:
    apply_style_sheets(page)
    for formula in page.select("math"):
        for space in [node for node in formula.descendants if isinstance(node, Text) and node.data.isspace()]:
            space.extract()
    if not (body := page.select_one("body")):
        return [], []
    walk = _Walk(Visibility(page, body))
    has_main = has_furniture and any(main.text.strip() for main in page.select("main:not([hidden]), [role=main]"))
    walk.visit(body, Context(is_main=not has_main))
    blocks = without_link_lists(walk.blocks, walk.links) if has_furniture else walk.blocks
    return blocks, [HIDDEN] * walk.visibility.has_hidden_text


def _rows(table: Element) -> list[Element]:
    return [row for part in ("thead", "tbody", "tfoot") for row in table.select(f":scope > {part} > tr")]


def _holds_data(table: Element) -> bool:
    """Otherwise it lays out the page."""
    if table.attr("role") in ("presentation", "none") or table.select_one("table, h1, h2, main"):
        return False
    return len(_rows(table)) > 1


def _span(cell: Element, name: str) -> int:
    value = (cell.attr(name) or "").strip()[:4]
    return max(1, int(value)) if value.isdecimal() else 1
