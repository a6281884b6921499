"""What an element makes of the text inside it: its kind of block, its depth and its emphasis."""

from typing import NamedTuple

from turbohtml import Element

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
)
from relsim.readers.html.style import Looks

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_KINDS = {"li": ITEM, "dt": TERM, "dd": DEFINITION, "caption": CAPTION, "figcaption": CAPTION}
_LISTS = {"ul", "ol", "dl", "menu", "dir"}
# Any other element is inline, as in a browser.
BLOCKS = {
    *(*_HEADINGS, *_KINDS, *_LISTS, "address", "article", "aside", "blockquote", "body", "center", "details", "dialog"),
    *("div", "fieldset", "figure", "footer", "form", "header", "hgroup", "hr", "legend", "listing", "main", "nav", "p"),
    *("plaintext", "pre", "search", "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "xmp"),
}
_BLOCK_ROLES = {"row", "cell", "gridcell", "columnheader", "rowheader", "listitem", "heading", "paragraph", "title"}
_MARKS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "dfn": DEFINED, "sup": RAISED}
_DEFINING = {"firstterm", "dfn", "newterm", "keyterm", "key-term"}
_NOTES = {"footnote", "footnotes", "footnote-item", "doc-footnote", "doc-endnotes", "references"}
_CAPTIONS = {"caption", "thumbcaption", "wp-caption-text", "figure-caption"}
_WITH_A_TITLE = {"table", "figure", "example", "imageblock"}


class Context(NamedTuple):
    kind: str = PARAGRAPH
    depth: int = 0
    marks: str = ""
    is_link: bool = False
    is_main: bool = True


def makes_block(element: Element, looks: Looks) -> bool:
    tag, role = element.tag, element.attr("role") or element.attr("data-type")
    return tag in BLOCKS or role in _BLOCK_ROLES or (looks.is_block and tag not in ("img", "code"))


def inside(element: Element, looks: Looks, outer: Context, is_block: bool) -> Context:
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
    return Context(kind, depth, marks, is_link, is_main or tag in ("main", "h1") or "main" in names)


def _has_a_title(parent: object) -> bool:
    return isinstance(parent, Element) and (parent.tag == "figure" or any(map(parent.has_class, _WITH_A_TITLE)))
