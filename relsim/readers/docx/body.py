"""Walking a Word document as it reads with all tracked changes accepted. Notes follow the body."""

from dataclasses import dataclass, field

from relsim.readers.blocks import BOLD, DEFINITION, END_OF, ITEM, NOTE, PARAGRAPH, RAISED, TERM, Block, Omission, marked
from relsim.readers.docx.embedded import embedded_blocks
from relsim.readers.docx.package import Package, Xml, attribute, child, is_on, name_of, number
from relsim.readers.docx.styles import CODE, CONTENTS, IN_ITEM, Looks, Styles
from relsim.readers.grid import Cell, table_blocks
from relsim.readers.inline import HIDDEN, Paragraph
from relsim.readers.prose import MARKER, is_prose
from relsim.readers.symbol_font import SYMBOLS
from relsim.readers.typed import is_term

# Besides what is deleted: a second copy for older programs, the reading above a Japanese word, and a displayed formula.
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "rt", "oMathPara"}
_SIGNS = {"tab": "\t", "ptab": " ", "noBreakHyphen": "-"}
_MAX_EMBEDDING = 3
_FIRST_ROW = 0x20


@dataclass
class _Text:
    """A paragraph that is being read."""

    paragraph: Paragraph = field(default_factory=Paragraph)
    style: str | None = None
    floating: list[Xml] = field(default_factory=list)  # Text boxes, diagrams and objects, which are read after it.


class Body:
    def __init__(self, package: Package, embedding: int = 0) -> None:
        self.omissions: list[Omission] = []
        self._package, self._styles, self._embedding = package, Styles(package), embedding
        self._number = self._depth = 0  # Of the last paragraph.
        self._notes: set[tuple[str, str | None]] = set()
        self._embedded: set[str] = set()

    def read(self) -> list[Block]:
        blocks = self._blocks(self._package.xml(self._package.main))
        for kind in ("footnote", "endnote"):
            for note in (note for part in self._package.of_kind(f"{kind}s") for note in part):
                if (f"{kind}Reference", attribute(note, "id")) in self._notes:
                    blocks += [Block(block.lines, NOTE) for block in self._blocks(note)]
        return blocks

    def _blocks(self, container: Xml) -> list[Block]:
        blocks: list[Block] = []
        text = _Text()
        for element in _shown(container, ("p", "tbl", "altChunk")):
            if name_of(element) != "p":
                blocks += self._table(element) if name_of(element) == "tbl" else self._part(element)
                continue
            self._number += 1
            properties = child(element, "pPr")
            text.style = attribute(child(properties, "pStyle"))
            self._write(element, text)
            # Where the paragraph's own mark is deleted, the next one goes on from it.
            is_last = element.getnext() is None or name_of(element.getnext()) != "p"
            if is_last or child(properties, "rPr", "del") is None:
                blocks += self._finished(text, properties)
                text = _Text()
        return blocks

    def _finished(self, text: _Text, properties: Xml) -> list[Block]:
        blocks = []
        if text.paragraph.has_text:
            kind, depth, indent = self._styles.role(properties)
            if kind == IN_ITEM:
                kind, depth, indent = PARAGRAPH, self._depth, 0 if self._depth else indent
            self._depth = depth if kind in (ITEM, PARAGRAPH) else 0
            blocks = [Block(lines, kind, depth, indent) for lines in text.paragraph.finished()]
            if kind == PARAGRAPH and blocks:
                blocks[:1] = _parted_at_tab(blocks[0])
            if kind in (CODE, CONTENTS):
                is_text = kind == CODE and is_prose("\n".join(block.text for block in blocks))
                blocks = [Block(block.lines) for block in blocks] if is_text else []
            for block in blocks[1:] if kind == ITEM else ():
                block.kind = PARAGRAPH
        for element in text.floating:
            blocks += self._blocks(element) if name_of(element) == "txbxContent" else self._part(element)
        return blocks

    def _write(self, parent: Xml, text: _Text, looks: Looks | None = None, marks: str = "") -> None:
        for element in parent:
            name = name_of(element)
            if name in _NOT_SHOWN or (name == "sdt" and child(element, "sdtPr", "showingPlcHdr") is not None):
                continue
            if name == "r":
                own = self._styles.looks(child(element, "rPr"), text.style)
                if not own.is_hidden:
                    self._write(element, text, own, marks or own.marks)
                elif "".join(element.itertext("{*}t")).strip():
                    self.omissions.append(HIDDEN)
            elif name in ("t", "sym", *_SIGNS):
                text.paragraph.write(marked(_characters(element, name, looks), marks), self._number)
            elif name in ("br", "cr"):
                text.paragraph.break_line()
            elif name in ("footnoteReference", "endnoteReference"):
                self._notes.add((name, attribute(element, "id")))
            elif name in ("txbxContent", "relIds", "OLEObject", "objectEmbed"):
                text.floating.append(element)
            elif name == "AlternateContent":
                self._write(element[:1], text, looks, marks)
            else:
                before, after = _around(element, name)
                text.paragraph.write(before, self._number)
                self._write(element, text, looks, RAISED if name == "sup" else marks)
                text.paragraph.write(after, self._number)

    def _table(self, table: Xml) -> list[Block]:
        look = child(table, "tblPr", "tblLook")
        flags = attribute(look) or f"{_FIRST_ROW:x}"
        has_header = (attribute(look, "firstRow") or str(int(bool(int(flags, 16) & _FIRST_ROW)))) in ("1", "true", "on")
        rows: list[list[Cell]] = []
        merging: dict[int, Cell] = {}
        for row in _shown(table, ("tr",)):
            if child(row, "trPr", "del") is not None:
                continue
            is_header = is_on(child(row, "trPr", "tblHeader")) or (has_header and not rows)
            column = number(child(row, "trPr", "gridBefore"))
            rows.append([Cell([], column)] if column else [])
            for element in _shown(row, ("tc",)):
                merge, columns = child(element, "tcPr", "vMerge"), number(child(element, "tcPr", "gridSpan")) or 1
                cell = Cell(self._blocks(element), columns, is_header=is_header)
                if merge is not None and attribute(merge) != "restart" and column in merging:
                    merging[column].rows += 1
                    merging[column].blocks += cell.blocks
                else:
                    rows[-1].append(cell)
                    merging[column] = cell
                column += columns
        blocks = [block for row in rows for cell in row for block in cell.blocks]
        is_layout = len(rows) < 2 or any(block.place for block in blocks)
        return blocks if is_layout else table_blocks(rows)

    def _part(self, element: Xml) -> list[Block]:
        """The blocks of a diagram or of an embedded file. They have the number of the paragraph before them."""
        _, name = self._package.links.get(attribute(element, "dm") or attribute(element, "id") or "", ("", ""))
        if not self._package.has(name):
            self.omissions.append(Omission("an embedded part that is not in the file"))
            return []
        if name in self._embedded:
            return []
        self._embedded.add(name)
        if name_of(element) == "relIds":
            texts = ("".join(each.itertext("{*}t")).replace("\n", " ") for each in self._package.xml(name).iter("{*}p"))
            blocks, omissions = [Block([(0, f"{text}\n")]) for text in texts if text.strip()], list[Omission]()
        elif name.lower().endswith(".docx") and self._embedding < _MAX_EMBEDDING:
            inner = Body(self._package.open_inner(self._package.content(name)), self._embedding + 1)
            blocks, omissions = inner.read(), inner.omissions
        else:
            blocks, omissions = embedded_blocks(name, self._package.content(name))
        self.omissions += omissions
        for block in blocks:
            block.lines = [(max(self._number, 1), text) for _, text in block.lines]
        return blocks


def _parted_at_tab(block: Block) -> list[Block]:
    """A bold term, a tab and its definition."""
    (number, text), *rest = block.lines
    before, _, after = text.partition("\t")
    term = Block([(number, before + END_OF[BOLD] + "\n")], TERM, 1)
    if (
        "\t" in after
        or not any(map(str.isalpha, after))
        or not term.is_bold
        or not is_term(term.text)
        or MARKER.match(term.text + " ")
    ):
        return [block]
    return [term, Block([(number, after), *rest], DEFINITION, 1)]


def _shown(container: Xml, names: tuple[str, ...]) -> list[Xml]:
    """The elements of these names, through whatever wraps them: content controls, insertions and the like."""
    found = []
    for element in container:
        if (name := name_of(element)) in names:
            found.append(element)
        elif name not in _NOT_SHOWN:
            found += _shown(element[:1] if name == "AlternateContent" else element, names)
    return found


def _characters(element: Xml, name: str, looks: Looks | None) -> str:
    if name == "sym":
        code = int(attribute(element, "char") or "20", 16) & 0xFFFF
        if (attribute(element, "font") or "").lower() == "symbol":
            return chr(code).translate(SYMBOLS)
        return chr(code) if 0xFF < code < 0xD800 else " "  # The rest are pictures, from Wingdings and the like.
    text = _SIGNS.get(name) or (element.text or "").replace("\n", " ")
    return text.translate(SYMBOLS) if looks and looks.is_symbol else text


def _around(element: Xml, name: str) -> tuple[str, str]:
    """The signs that a part of a formula implies."""
    if name == "d":
        ends = (child(element, "dPr", end) for end in ("begChr", "endChr"))
        left, right = (usual if end is None else attribute(end) or "" for end, usual in zip(ends, "()", strict=True))
        return left, right
    return {"den": "/", "rad": "√"}.get(name, ""), ""
