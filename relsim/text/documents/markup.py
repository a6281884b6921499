"""HTML through lxml, and Markdown through markdown-it. Code and navigation are left out."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from relsim.text.files import TextFile, Unreadable
from relsim.text.wrapping import MAX_WIDTH, Line, unwrapped

_NO_PROSE = {"head", "script", "style", "nav", "noscript", "template", "svg", "math", "select", "button", "iframe"}
_INLINE = {
    *("a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i", "img", "ins"),
    *("kbd", "label", "mark", "q", "s", "samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "var"),
    *("wbr", "nobr", "acronym", "o:p", "math"),
}
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n)(?:.+\n)*?---\n")
_BREAK = re.compile(r"(?i)<br\b")


def html_lines(file: TextFile) -> Iterator[Line]:
    return _html_lines(file, file.whole(), 0)


def _html_lines(file: TextFile, text: str, offset: int) -> Iterator[Line]:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, no_network=True)
    root = etree.fromstring(text.encode() + b" ", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise Unreadable(file.path, "its tags are nested too deeply")
    pieces: list[Line] = []
    line, hidden = 1, None
    for event, element in etree.iterwalk(root, events=("start", "end")) if root is not None else ():
        if hidden is None and element.tag not in _INLINE:
            yield from _paragraph(pieces, offset, is_verbatim=event == "end" and element.tag == "pre")
            pieces = []
        if event == "start":
            line = max(line, element.sourceline or 0)
            hidden = element if hidden is None and _is_no_prose(element) else hidden
        elif element is hidden:
            hidden = None
        for at, part in enumerate(((element.text if event == "start" else element.tail) or "").split("\n")):
            line += at > 0
            if hidden is None:
                pieces.append((line, part))


def _is_no_prose(element: Any) -> bool:
    is_note_mark = element.tag == "sup" and element.find("a") is not None
    is_program = element.tag == "pre" and element.find("code") is not None
    return element.tag in _NO_PROSE or is_note_mark or is_program


def _paragraph(pieces: list[Line], offset: int, *, is_verbatim: bool = False) -> Iterator[Line]:
    lines = [(n + offset, "".join(text for _, text in own)) for n, own in groupby(pieces, lambda piece: piece[0])]
    if is_verbatim:
        yield from unwrapped(lines)
    elif lines := [line for line in lines if line[1].strip()]:
        yield from lines[:-1]
        yield lines[-1][0], lines[-1][1] + "\n"


def markdown_lines(file: TextFile) -> Iterator[Line]:
    from markdown_it import MarkdownIt

    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), file.whole())
    for block in MarkdownIt().enable(["table", "strikethrough"]).parse(text):
        line = block.map[0] if block.map else 0
        if block.type == "html_block":
            yield from _html_lines(file, block.content, line)
        elif block.type == "inline":
            # Markdown joins any lines that touch, but nobody wraps at such a width.
            is_wrapped = max(map(len, block.content.split("\n"))) <= MAX_WIDTH
            pieces: list[Line] = []
            for token in block.children or ():
                if token.type in ("text", "code_inline"):
                    pieces.append((line, token.content))
                is_break = token.type == "hardbreak" or (token.type == "html_inline" and _BREAK.match(token.content))
                if is_break or (token.type == "softbreak" and not is_wrapped):
                    yield from _paragraph(pieces, 1)
                    pieces = []
                line += token.type.endswith("break")
            yield from _paragraph(pieces, 1)
