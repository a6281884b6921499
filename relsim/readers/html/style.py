"""What a page's own style sheets and attributes say of an element's looks."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from turbohtml import Document, Element
from turbohtml.cssom import StyleDeclaration, StyleSheet

from relsim.readers.blocks import BOLD, ITALIC, RAISED

_PROPERTIES = (
    *("display", "visibility", "text-decoration", "text-decoration-line"),
    *("font-weight", "font-style", "vertical-align"),
)
_MAX_RULES = 1000
_BOLD_WEIGHT = re.compile("bold|bolder|[6-9]00")


class Looks(NamedTuple):
    is_hidden: bool = False  # Or struck out.
    is_block: bool = False
    marks: str = ""
    is_flex: bool = False  # Its children stand apart.


def apply_style_sheets(page: Document) -> None:
    """Write the rules that matter here into the style attributes, the more specific ones last."""
    sheets = (style for style in page.select("style") if "print" not in (style.attr("media") or ""))
    rules = [
        (rule.selector_text, declarations)
        for sheet in sheets
        for rule in StyleSheet(sheet.text).rules
        if (declarations := "".join(f"{name}:{rule.style.get(name)};" for name in _PROPERTIES if rule.style.get(name)))
    ]
    applied: dict[Element, list[tuple[int, int, int, str]]] = defaultdict(list)
    # Of a rule that is repeated, only the last counts.
    for order, (selectors, declarations) in enumerate(list(dict.fromkeys(rules[::-1]))[:_MAX_RULES][::-1]):
        for selector in selectors.split(",") if "(" not in selectors else ():
            with suppress(ValueError):  # A selector that no browser knows either.
                for element in page.select(selector) if ":" not in selector else ():
                    applied[element].append((selector.count("#"), selector.count("."), order, declarations))
    for element, own in applied.items():
        element.attrs["style"] = "".join(rule[-1] for rule in sorted(own)) + (element.attr("style") or "")


@lru_cache(maxsize=1024)
def looks_of(style: str) -> Looks:
    declared = StyleDeclaration.parse(style)
    display, visibility, line, own_line, weight, slant, height = (
        (declared.get(name) or "").lower() for name in _PROPERTIES
    )
    marks = BOLD * bool(_BOLD_WEIGHT.match(weight)) + ITALIC * (slant == "italic") + RAISED * (height == "super")
    return Looks(
        display == "none" or visibility == "hidden" or "line-through" in line + own_line,
        display == "block",
        marks,
        display.endswith(("flex", "grid")),
    )
