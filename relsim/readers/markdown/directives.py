"""MyST's directives, which are fenced as code is, though most hold prose."""

import re
import textwrap
from html import escape

from relsim.readers.delimited import cells_of
from relsim.readers.markdown.dialects import first_line
from relsim.readers.prose import is_prose

_DIRECTIVE = re.compile(r"\s*(?:\{([\w:-]+)\}|ad-(\w+))(.*)")
_PROSE = re.compile(
    "note|tip|hint|warning|caution|danger|error|important|attention|admonition|seealso|info|sidebar|margin|topic|dropdown"
    "|card|grid|tab-|epigraph|table|version|deprecated|prf:|exercise|solution|only|div|eval-rst"
)
_CODE = re.compile(
    "code|literal|math|mermaid|raw|toctree|include|index|image|auto|doctest|test|(r|python|julia|ojs|bash)$"
)
_OPTIONS = re.compile(r"\A(?::[\w-]+:.*\n|---\n(?:.*\n)*?---\n)*")
_RST_DIRECTIVE = re.compile(r"(?m)^\.\. [\w:-]+::")


def directive_text(info: str, content: str) -> str | None:
    """As Markdown, from the fence's own line on, or None if it is code."""
    if not (directive := _DIRECTIVE.match(info)) or _CODE.match(name := directive[1] or directive[2]):
        return None
    content = _OPTIONS.sub(lambda options: "\n" * options[0].count("\n"), content)
    if name == "glossary":
        return f"<dl markdown=1>\n{_glossary(textwrap.dedent(content).splitlines())}</dl>"
    if name == "list-table":
        cells = re.sub(r"(?m)^ *(\* +)?-(?: |$)", lambda cell: "<tr>" * bool(cell[1]) + "<td>", content)
        return _table(directive[3], re.sub(r"(?m)^\s*?$", "<!---->", cells))
    if name == "csv-table":
        rows = (cells_of(line, ",") for line in content.splitlines())
        return _table(
            directive[3],
            "\n".join("<tr><td>" + "<td>".join(map(escape, row)) if any(row) else "<!---->" for row in rows),
        )
    if name == "figure":
        return f"<figcaption>\n{content}</figcaption>"
    is_text = _PROSE.match(name) or is_prose(content)
    return f"{first_line(directive[3])}\n{_RST_DIRECTIVE.sub('', content)}" if is_text else None


def _glossary(lines: list[str]) -> str:
    """A term stands at the margin, and its definition is indented."""
    tagged = ""
    for above, line in zip(["", *lines], lines, strict=False):
        tag = "<!---->" if not line.strip() else "<dt>" if not line[0].isspace() else "<dd>" * (not above[:1].isspace())
        tagged += f"{tag}{line.strip().removeprefix(': ')}\n"
    return tagged


def _table(title: str, rows: str) -> str:
    first, _, rest = rows.partition("<tr>")[2].partition("<tr>")
    start = rows.partition("<tr>")[0]
    return f"<table markdown=1><caption>{title}</caption>\n{start}<tr>{first.replace('<td>', '<th>')}<tr>{rest}</table>"
