"""A page as its reader holds it. Lengths are in points, from the left and from the top."""

from dataclasses import dataclass, field
from typing import NamedTuple

from relsim.readers.blocks import unmarked


@dataclass(slots=True, eq=False)
class Line:
    """Words on one baseline, up to a wide gap."""

    page: int
    left: float
    right: float
    y: float
    size: float
    marked: str
    is_bold: bool = False
    is_code: bool = False  # All of it is in a typewriter's font.
    order: int = 0  # In which the file draws it.
    is_unmapped: bool = False  # Its font does not say which characters its shapes are.
    limit: float | None = None  # Where it has to end, if before its column does.
    is_entry: bool = False  # Of a table of contents or an index, so that it never goes on.
    text: str = field(init=False)

    def __post_init__(self) -> None:
        self.rewrite(self.marked)

    def rewrite(self, marked: str) -> None:
        self.marked, self.text = marked, unmarked(marked).strip()

    @property
    def width(self) -> float:
        return self.right - self.left

    def extend(self, other: "Line") -> None:
        """Take in the line to its right."""
        if len(self.text) < 3:
            self.y, self.size, self.is_bold, self.is_code = other.y, other.size, other.is_bold, other.is_code
        self.is_bold, self.is_code = self.is_bold and other.is_bold, self.is_code and other.is_code
        space = " " * (other.left - self.right > 0.1 * self.size)
        self.right = max(self.right, other.right)
        self.rewrite(self.marked + space + other.marked)


Row = list[Line]  # Side by side, from the left.


class Rule(NamedTuple):
    """A level line that is drawn."""

    y: float
    left: float
    right: float


class Wall(NamedTuple):
    """An upright line that is drawn."""

    x: float
    top: float
    bottom: float


@dataclass
class Page:
    number: int
    height: float
    lines: list[Line] = field(default_factory=list)
    asides: list[Line] = field(default_factory=list)  # In the margin, or at a right angle to the rest.
    rules: list[Rule] = field(default_factory=list)
    walls: list[Wall] = field(default_factory=list)
    picture_share: float = 0  # Of the page's area.
    omitted: list[str] = field(default_factory=list)


def rows_of(lines: list[Line]) -> list[list[Line]]:
    """The lines that stand side by side, from the top down."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if rows and line.y - rows[-1][0].y < 0.45 * max(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) if len(row) > 1 else row for row in rows]
