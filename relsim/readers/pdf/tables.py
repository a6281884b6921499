"""Finding the tables in a column, by the gaps that run down through its rows and by the rules between them."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise

from relsim.readers.pdf.page import Line, Row, Rule
from relsim.readers.pdf.paragraphs import Typeface, is_cut, is_full, same_size
from relsim.readers.prose import has_ended
from relsim.readers.typed import is_caption

Span = tuple[float, float]
_MAX_STEP = 3.5  # Ems, from one row to the next.
_MAX_COLUMNS = 40


@dataclass
class Table:
    columns: list[Span]
    rows: list[list[list[Line]]] = field(default_factory=list)  # The lines of each cell.
    is_ruled: bool = False  # Between all its rows.
    has_rule_under_first_row: bool = False


def with_tables(rows: list[Row], rules: list[Rule], typeface: Typeface) -> list[Line | Table]:
    found: list[Line | Table] = []
    at = 0
    while at < len(rows):
        if len(rows[at]) == 1 and not _stands_beside(rows[at][0], rows[at + 1 : at + 2]):
            found += rows[at]
            at += 1
            continue
        end = _table_end(rows, at, rules, typeface)
        own = rows[at:end]
        # A cell may start above the first row that has several.
        while found and isinstance(above := found[-1], Line) and _belongs_above(above, own, rules, typeface):
            own.insert(0, [above])
            found.pop()
        found.append(_table(own, rules, typeface))
        at = end
    return found


def _stands_beside(line: Line, rows: list[Row]) -> bool:
    """As in a table whose cells are centred between their top and their bottom."""
    return any(
        other.y - line.y < 0.8 * line.size
        and (other.left > line.right + line.size or line.left > other.right + line.size)
        for row in rows
        for other in row
    )


def _gaps(row: Row) -> list[Span]:
    return [(one.right, other.left) for one, other in pairwise(row)]


def _narrowed(gaps: list[Span], row: Row) -> list[Span]:
    for line in row[:_MAX_COLUMNS]:
        parts = [
            part for left, right in gaps for part in ((left, min(right, line.left)), (max(left, line.right), right))
        ]
        gaps = list(dict.fromkeys(part for part in parts if part[1] - part[0] > 1.5))
    return gaps


def _table_end(rows: list[Row], start: int, rules: list[Rule], typeface: Typeface) -> int:
    first = rows[start] if len(rows[start]) > 1 else sorted(rows[start] + rows[start + 1], key=lambda line: line.left)
    gaps, end = _gaps(first[:_MAX_COLUMNS]), start + 1
    left = first[0].left
    for at in range(start + 1, len(rows)):
        row, above = rows[at], rows[at - 1]
        is_inner = row[0].left >= min((right for _, right in gaps), default=left) - 1
        step = (row[0].y - above[0].y) / row[0].size
        is_ruled_off = rule_between(above[0], row[0], rules)
        # A header may be centred, so the first rows of the body correct its gaps.
        narrowed = _narrowed(gaps, row) or (_gaps(row) if at <= start + 2 and is_ruled_off else [])
        is_title = len(row) == 1 and not is_inner and (row[0].size > 1.1 * first[0].size or is_caption(row[0].text))
        is_program = len(row) == 1 and not is_inner and typeface.is_code(row[0]) and not typeface.is_code(first[0])
        is_far = step > _MAX_STEP * (1 + is_inner) and not (is_ruled_off and len(row) == len(above) > 1)
        if not narrowed or is_title or is_program or is_far:
            break
        gaps = narrowed
        is_wrapped = end == at and typeface.is_tight(above[0], row[0]) and not is_ruled_off
        is_fenced = is_ruled_off and _is_underlined(row[0], rules, gaps)
        if len(row) > 1 or is_inner or is_wrapped or is_fenced:
            end = at + 1
        elif at - end > 2:
            break
    return end


def _is_underlined(line: Line, rules: list[Rule], gaps: list[Span]) -> bool:
    return any(
        rule.left <= line.left and gaps[0][1] < rule.right for rule in _rules_within(line.y, line.y + line.size, rules)
    )


def _belongs_above(line: Line, rows: list[Row], rules: list[Rule], typeface: Typeface) -> bool:
    below = min(rows[0], key=lambda other: abs(other.left - line.left))
    is_inner = line.left > min(other.right for row in rows[:3] for other in row)
    return (
        is_inner and same_size(line, below) and typeface.is_tight(line, below) and not rule_between(line, below, rules)
    )


def _rules_within(top: float, bottom: float, rules: list[Rule]) -> list[Rule]:
    return rules[bisect_left(rules, (top,)) : bisect_left(rules, (bottom,))]


def rule_between(above: Line, below: Line, rules: list[Rule]) -> bool:
    """An underline is none: it is no longer than its words."""
    return any(
        rule.left < below.left + 1 and below.right < rule.right + 1 and rule.right - rule.left > above.width + 3
        for rule in _rules_within(above.y, below.y - below.size / 2, rules)
    )


def _columns(rows: list[Row]) -> list[Span]:
    """The fewest that part all lines which stand side by side. Each starts where its leftmost line does."""
    gaps = [gap for row in rows for gap in _gaps(row)]
    for row, following in pairwise(rows):
        if len(row) == 1 and _stands_beside(row[0], [following]):
            gaps += _gaps(sorted(row + following, key=lambda line: line.left))
    starts = [min(row[0].left for row in rows)]
    for left, right in sorted(gaps, key=lambda gap: gap[1]):
        if starts[-1] < left - 1 < right and len(starts) < _MAX_COLUMNS:
            starts.append(right)
    ends = [line.right for row in rows for line in row]
    return [
        (start, max((end for end in ends if start < end <= following + 1), default=start))
        for start, following in pairwise([*starts, float("inf")])
    ]


def _column_of(line: Line, columns: list[Span]) -> int:
    """The one at whose edge it starts, even if it spans several, or else the one that holds its middle."""
    at = max(bisect_left(columns, (line.left + 1,)) - 1, 0)
    return at if line.left - columns[at][0] < 2 else bisect_left(columns, ((line.left + line.right) / 2,)) - 1


def _table(rows: list[Row], rules: list[Rule], typeface: Typeface) -> Table:
    table = Table(columns := _columns(rows))
    placed = [[(_column_of(line, columns), line) for line in row] for row in rows]
    by_rule = [at > 0 and rule_between(rows[at - 1][0], rows[at][0], rules) for at in range(len(rows))]
    by_text, latest = [], dict[int, Line]()
    for row in placed:
        by_text.append(_starts_row(row, latest, columns, typeface))
        latest |= dict(row)
    table.is_ruled = sum(by_rule) >= max(1, 0.4 * sum(by_text[1:]))
    if not table.is_ruled and (drawn := _rows_as_drawn(placed, len(columns))):
        table.rows, table.has_rule_under_first_row = drawn, any(by_rule[: 1 + max(map(len, drawn[0]))])
        return table
    for at, row in enumerate(placed):
        if not at or by_rule[at] or (by_text[at] and not table.is_ruled):
            table.has_rule_under_first_row |= len(table.rows) == 1 and by_rule[at]
            table.rows.append([[] for _ in columns])
        for column, line in row:
            table.rows[-1][column].append(line)
    return table


def _rows_as_drawn(placed: list[list[tuple[int, Line]]], width: int) -> list[list[list[Line]]] | None:
    """A file that draws cell after cell shows its rows, even where the cells stand on their bottoms or are centred."""
    drawn = sorted((each for row in placed for each in row), key=lambda each: each[1].order)
    if not any(
        column < later and other.y < line.y - line.size / 3 for (column, line), (later, other) in pairwise(drawn)
    ):
        return None
    rows: list[list[list[Line]]] = []
    before, bottom, lowest = width, -1.0, -1.0
    for column, line in drawn:
        if column < before:
            rows.append([[] for _ in range(width)])
            bottom = lowest
        if line.y < bottom:
            return None
        rows[-1][column].append(line)
        before, lowest = column, max(lowest, line.y)
    return rows if len(rows) > 1 else None


def _starts_row(row: list[tuple[int, Line]], latest: dict[int, Line], columns: list[Span], typeface: Typeface) -> bool:
    if row[0][0] or 0 not in latest:
        return not row[0][0]
    tight = {column: typeface.is_tight(latest[column], line) for column, line in row if column in latest}
    if len(row) == 1 or not tight[0]:
        return not tight[0]

    def goes_on(column: int, line: Line) -> bool:
        last = latest[column]
        is_wrapped = is_full(last, line, columns[column][1]) and last.text.count(" ") > (
            1 if line.text[0].islower() else 6
        )
        return tight[column] and (is_cut(last) or (is_wrapped and not has_ended(last.text)))

    return not (
        is_full(latest[0], row[0][1], columns[0][1]) and any(goes_on(*each) for each in row if each[0] in latest)
    )
