"""What a paragraph is and how a run looks, by its own properties and by the styles that it inherits from."""

import re
from typing import NamedTuple

from relsim.readers.blocks import BOLD, CAPTION, DEFINITION, HEADING, ITALIC, ITEM, PARAGRAPH, RAISED, TERM
from relsim.readers.docx.package import Package, Xml, attribute, child, is_on, name_of, number

CODE, CONTENTS, IN_ITEM = "code", "contents", "in item"
_TWIPS_PER_CHARACTER = 110
_BODY_LEVEL = 9
_MAX_INHERITANCE = 20
# Word stores its own styles under their English names, in any language.
_KINDS = {
    r"(heading ?\d|title)": HEADING,
    r"(\w+ )?caption": CAPTION,
    r"list (bullet|number)( ?\d)?": ITEM,
    r"list (continue|paragraph)( ?\d)?": IN_ITEM,
    r"(definition|glossary) term|list heading": TERM,
    r"(glossary )?definition|list contents": DEFINITION,
    r"(toc|index|contents) ?(\d|heading)|table of figures": CONTENTS,
    r".*\b(code|preformatted|listing|verbatim)\b.*|macro": CODE,
}


class Role(NamedTuple):
    kind: str
    depth: int
    indent: float


class Looks(NamedTuple):
    is_hidden: bool  # Or struck out.
    marks: str
    is_symbol: bool


class Styles:
    def __init__(self, package: Package) -> None:
        styles = [style for part in package.of_kind("styles") for style in part.iterchildren("{*}style")]
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._inherited: dict[tuple[str | None, str], dict[str, Xml]] = {}

    def _lineage(self, style_id: str | None) -> list[Xml]:
        lineage: list[Xml] = []
        while style_id in self._styles and style_id and len(lineage) < _MAX_INHERITANCE:
            lineage.append(self._styles[style_id])
            style_id = attribute(child(lineage[-1], "basedOn"))
        return lineage

    def _properties(self, style_id: str | None, group: str) -> dict[str, Xml]:
        if (style_id, group) not in self._inherited:
            groups = (_by_name(child(style, group)) for style in reversed(self._lineage(style_id)))
            self._inherited[style_id, group] = {name: value for own in groups for name, value in own.items()}
        return self._inherited[style_id, group]

    def role(self, properties: Xml) -> Role:
        style_id = attribute(child(properties, "pStyle"))
        own = self._properties(style_id, "pPr") | _by_name(properties)
        name = (attribute(child(self._styles.get(style_id), "name")) or style_id or "").lower()
        kind = next((kind for pattern, kind in _KINDS.items() if re.fullmatch(pattern, name)), PARAGRAPH)
        in_name = int(name[-1]) if name[-1:].isdecimal() else 1
        level, numbering = number(own.get("outlineLvl"), default=_BODY_LEVEL), own.get("numPr")
        if kind == HEADING or (kind == PARAGRAPH and level < _BODY_LEVEL):
            return Role(HEADING, level + 1 if level < _BODY_LEVEL else in_name, 0)
        if kind == ITEM or (kind in (PARAGRAPH, IN_ITEM) and number(child(numbering, "numId"))):
            return Role(ITEM, max(number(child(numbering, "ilvl")) + 1, in_name if kind == ITEM else 1), 0)
        indent = number(own.get("ind"), "left") or number(own.get("ind"), "start")
        return Role(kind, int(kind in (TERM, DEFINITION)), indent / _TWIPS_PER_CHARACTER)

    def looks(self, properties: Xml, paragraph_style: str | None) -> Looks:
        own = _by_name(properties)
        style_id = attribute(own.get("rStyle"))
        own = self._properties(paragraph_style, "rPr") | self._properties(style_id, "rPr") | own
        if not own:
            return Looks(False, "", False)
        is_raised = attribute(own.get("vertAlign")) == "superscript" or number(own.get("position")) > 3
        marks = BOLD * is_on(own.get("b")) + ITALIC * is_on(own.get("i")) + RAISED * is_raised
        is_hidden = any(is_on(own.get(name)) for name in ("vanish", "strike", "dstrike"))
        return Looks(is_hidden, marks, attribute(own.get("rFonts"), "ascii") == "Symbol")


def _by_name(properties: Xml) -> dict[str, Xml]:
    return {} if properties is None else {name_of(each): each for each in properties}
