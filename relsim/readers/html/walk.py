"""Walking a page's tree, and collecting the blocks that a reader of it sees."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from turbohtml import Comment, Document, Element, Text

from relsim.readers.blocks import (
    BOLD,
    CAPTION,
    DEFINED,
    DEFINITION,
    HEADING,
    ITALIC,
    ITEM,
    NOTE,
    PARAGRAPH,
    RAISED,
    TERM,
    Block,
    Omission,
)
from relsim.readers.formulas import spelled_formula
from relsim.readers.grid import Cell, table_blocks
from relsim.readers.html.furniture import NEVER_SHOWN, is_code, is_furniture, letters
from relsim.readers.html.navigation import is_row_of_links, without_link_lists
from relsim.readers.html.style import Looks, apply_style_sheets, looks_of
from relsim.readers.inline import HIDDEN, Paragraph
from relsim.readers.plain import typed_blocks

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_KINDS = {"li": ITEM, "dt": TERM, "dd": DEFINITION, "caption": CAPTION, "figcaption": CAPTION}
_LISTS = {"ul", "ol", "dl", "menu", "dir"}
# Any other element is inline, as in a browser.
_BLOCKS = {
    *(*_HEADINGS, *_KINDS, *_LISTS, "address", "article", "aside", "blockquote", "body", "center", "details", "dialog"),
    *("div", "fieldset", "figure", "footer", "form", "header", "hgroup", "hr", "legend", "listing", "main", "nav", "p"),
    *("plaintext", "pre", "search", "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "xmp"),
}
_BLOCK_ROLES = {"row", "cell", "gridcell", "columnheader", "rowheader", "listitem", "heading", "paragraph"}
_MARKS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "dfn": DEFINED, "sup": RAISED}
_STRUCK = {"del", "s", "strike"}
_DEFINING = {"firstterm", "dfn", "newterm", "keyterm", "key-term"}
_NOTES = {"footnote", "footnotes", "footnote-item", "doc-footnote", "doc-endnotes", "references"}
_SIDE_NOTES = ("sidenote", "marginnote")
_CAPTIONS = {"caption", "thumbcaption", "wp-caption-text", "figure-caption"}
_WITH_A_TITLE = {"table", "figure", "example", "imageblock"}
_NOTE_MARK = re.compile(r"\W*|\[\w{0,4} ?\d+\]")
_ANCHOR_SIGNS = {"§", "¶", "↩", "↩︎", "↑", "🔗"}
_ATTRIBUTES = re.compile(r'\s*(?:[\w-]++=["”][^"”]*+["”]\s*){2,}')  # A converter's remains.
_TEX = re.compile(r"(?s)\s*\\\((.*)\\\)\s*")
_PLAIN = Looks()


class _Context(NamedTuple):
    kind: str = PARAGRAPH
    depth: int = 0
    marks: str = ""
    is_link: bool = False
    is_main: bool = True


@dataclass
class _Walk:
    size: int  # Of the page's text.
    openable: set[str]  # The ids of what a button shows.
    blocks: list[Block] = field(default_factory=list)
    links: set[Block] = field(default_factory=set)  # The blocks that have no word outside a link.
    notes: list[Block] = field(default_factory=list)  # They wait for the end of their paragraph.
    has_hidden_text: bool = False
    line: int = 1
    paragraph: Paragraph = field(default_factory=Paragraph)
    has_own_words: bool = False
    has_links: bool = False
    item_is_new: bool = False

    def visit(self, element: Element, outer: _Context) -> None:
        tag = element.tag
        self.line = max(self.line, element.source_line or 0)
        looks = looks_of(style) if (style := element.attr("style")) else _PLAIN
        is_block = (
            tag in _BLOCKS or element.attr("role") in _BLOCK_ROLES or (looks.is_block and tag not in ("img", "code"))
        )
        if is_block:
            self.flush(outer)
        if self._is_left_out(element, looks, outer) or self._read_whole(element, outer):
            self.line += element.text.count("\n") * (tag != "table")
            return
        context = _inside(element, looks, outer, is_block)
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

    def _write(self, text: str, context: _Context) -> None:
        if text and context.is_main:
            self.paragraph.write(text, self.line, context.marks)
            self.has_links |= context.is_link
            self.has_own_words = self.has_own_words or (not context.is_link and letters(text[:200]) > 0)
        self.line += text.count("\n")

    def flush(self, context: _Context) -> None:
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

    def _is_left_out(self, element: Element, looks: Looks, context: _Context) -> bool:
        tag = element.tag
        if tag in NEVER_SHOWN or (
            tag == "button"
            and not self.paragraph.has_text
            and context.kind not in (HEADING, TERM)
            and "aria-expanded" not in element.attrs
        ):
            return True
        if tag == "a" and (address := element.attr("href")) is not None:
            shown = element.text.strip()
            if shown in _ANCHOR_SIGNS or (address.startswith("#") and _NOTE_MARK.fullmatch(shown)):
                return True
        if tag == "sup" and (context.is_link or element.select_one("a[href]")) and len(element.text) < 12:
            return bool(element.select_one("a[href]")) or not self.paragraph.has_text
        is_hidden = tag in _STRUCK or looks.is_hidden or _is_hidden(element)
        if (
            not (is_hidden or is_furniture(element))
            or element.attr("role") == "tabpanel"
            or (tag not in _STRUCK and element.attr("id") in self.openable)
        ):
            return False
        # A script shows such a page, or an unclosed tag has put the rest of it inside its navigation.
        text = element.text
        is_whole_page = len(text) > 0.6 * self.size and element.select_one("h1, main, article") is not None
        if is_whole_page and tag not in _STRUCK:
            return False
        self.has_hidden_text |= (
            is_hidden and len(text.split()) > (0 if tag in _STRUCK else 3) and not is_furniture(element)
        )
        return True

    def _read_whole(self, element: Element, context: _Context) -> bool:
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
            aside = _Walk(self.size, self.openable, line=self.line)
            aside.visit(element, note := _Context(NOTE, is_main=context.is_main))
            aside.flush(note)
            self.notes += aside.blocks
        elif tag == "math":
            return element.attr("display") == "block"
        elif element.attrs and element.has_class("math") and not element.select_one("*"):
            tex = _TEX.fullmatch(element.text)
            self._write(spelled_formula(tex[1] if tex else element.text) * (tag not in _BLOCKS), context)
        else:
            return False
        return True

    def _read_table(self, table: Element, context: _Context) -> None:
        for caption in table.select(":scope > caption"):
            self.visit(caption, context)
        outside, rows = self.blocks, []
        for row in _rows(table):
            if _is_hidden(row) or looks_of(row.attr("style") or "").is_hidden:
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
    controls = page.select("[aria-controls][aria-expanded]:not(nav *, header *)")
    walk = _Walk(len(body.text), {name for each in controls for name in (each.attr("aria-controls") or "").split()})
    has_main = has_furniture and any(main.text.strip() for main in page.select("main:not([hidden]), [role=main]"))
    walk.visit(body, _Context(is_main=not has_main))
    blocks = without_link_lists(walk.blocks, walk.links) if has_furniture else walk.blocks
    return blocks, [HIDDEN] * walk.has_hidden_text


def _inside(element: Element, looks: Looks, outer: _Context, is_block: bool) -> _Context:
    tag = element.tag
    kind, depth, marks, is_link, is_main = outer
    names = {*(element.attr("class") or "").split(), element.attr("role")} if element.attrs else set()
    own = _MARKS.get(tag, "") + looks.marks
    if names & _DEFINING or (not is_block and element.attr("data-type") == "term"):
        own += DEFINED
    if tag in _HEADINGS:
        kind, depth = HEADING, _HEADINGS[tag]
    elif kind == NOTE or (is_block and names & _NOTES):
        kind, depth = NOTE, 0
    elif tag in _LISTS:
        depth += kind != HEADING
    elif tag in _KINDS:
        kind = _KINDS[tag]
        depth = 0 if kind == CAPTION else depth or 1
    elif is_block and (names & _CAPTIONS or ("title" in names and _has_a_title(element.parent))):
        kind, depth = CAPTION, 0
    marks += "".join(mark for mark in dict.fromkeys(own) if mark not in marks)
    is_link = is_link or (tag == "a" and "href" in element.attrs)
    return _Context(kind, depth, marks, is_link, is_main or tag in ("main", "h1") or "main" in names)


def _has_a_title(parent: object) -> bool:
    return isinstance(parent, Element) and (parent.tag == "figure" or any(map(parent.has_class, _WITH_A_TITLE)))


def _is_hidden(element: Element) -> bool:
    if not element.attrs:
        return False
    if "hidden" in element.attrs:
        return element.attr("hidden") != "until-found"
    # The two common frameworks. Another class may show it again on a wide screen.
    classes = element.attr("class") or ""
    is_by_class = (element.has_class("hidden") and ":" not in classes) or (
        element.has_class("d-none") and classes.count("d-") == 1
    )
    return is_by_class or (element.attr("aria-hidden") == "true" and element.tag not in _BLOCKS)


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
