"""Pandoc's tables, whose columns are drawn with dashes or as a grid. Each becomes HTML of as many lines."""

import re
from itertools import pairwise

_DASHES = r"[ \t]*-{2,}+(?: +-{2,}+)++[ \t]*\n"
_BORDER = r"[ \t]*-{5,}+[ \t]*\n"
_ROWS = r"(?:(?![ \t]*-{2,}[- \t]*$).*\S.*\n)"
_GRID = re.compile(r"(?m)^[ \t]*\+(?:[-=:]{2,}+\+)++[ \t]*\n(?:[ \t]*[|+].*\n)++")
_MULTILINE = re.compile(rf"(?m)^{_BORDER}({_ROWS}{{1,5}}+)({_DASHES})((?:{_ROWS}++\n?){{1,500}}+){_BORDER}")
_SIMPLE = re.compile(rf"(?m)(?:\A|(?<=\n\n))({_ROWS}?)({_DASHES})({_ROWS}++)(?:{_DASHES})?")
_HEADLESS = re.compile(r"(?:\A|(?<=\n\n))(?:\|(?![ :]*-).*\|\n){2,}+(?=\n|\Z)")  # kramdown's.
_CAPTION = re.compile(r"(?m)(?<=</table>\n\n)[ \t]*(?:[Tt]able)?: (.*)")


def with_drawn_tables(text: str) -> str:
    if "--" not in text and "|" not in text:
        return text
    text = _GRID.sub(_grid, text if text.endswith("\n") else f"{text}\n")
    text = _MULTILINE.sub(lambda table: _dashed(table, table[3].split("\n\n")), text)
    text = _SIMPLE.sub(lambda table: _dashed(table, table[3].splitlines()), text)
    text = _HEADLESS.sub(
        lambda table: _html(table[0], [row.strip(" |").split("|") for row in table[0].splitlines()], False), text
    )
    return _CAPTION.sub(r"<figcaption markdown=1>\1</figcaption>", text)


def _grid(table: re.Match[str]) -> str:
    border = table[0].partition("\n")[0]
    width = border.count("+") - 1
    parts = re.split(r"(?m)^[ \t]*\+[-=:+| ]*\n", table[0])
    rows = []
    for part in filter(None, parts):
        lines = [line.strip().strip("|").split("|", width - 1) for line in part.splitlines()]
        rows.append([" ".join(cells[at].strip() for cells in lines if at < len(cells)) for at in range(width)])
    return _html(table[0], rows, "=" in table[0].partition("\n")[2] and "+=" in table[0].replace(":", ""))


def _dashed(table: re.Match[str], rows: list[str]) -> str:
    starts = [0, *(dashes.start() for dashes in re.finditer(r"(?<=- ) *(?=-)", table[2]))]
    columns = list(pairwise([*starts, None]))
    cells = [
        [" ".join(line[start:end].strip() for line in row.splitlines()) for start, end in columns]
        for row in filter(str.strip, [table[1], *rows])
    ]
    return _html(table[0], cells, bool(table[1]))


def _html(source: str, rows: list[list[str]], has_header: bool) -> str:
    tags = ["<th>" if has_header and not at else "<td>" for at in range(len(rows))]
    lines = ["<tr>" + "".join(tag + cell for cell in row) for tag, row in zip(tags, rows, strict=True)]
    padding = ["<!---->"] * (source.count("\n") - len(lines))
    return "<table markdown=1>" + "\n".join(lines + padding) + "</table>\n"
