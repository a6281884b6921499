"""HTML, through lxml. Code and navigation are left out."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from relsim.readers.files import TextFile, Unreadable
from relsim.readers.wrapping import Line, unwrapped

_NO_PROSE = {"head", "script", "style", "nav", "noscript", "template", "svg", "math", "select", "button", "iframe"}
_INLINE = {
    *("a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i", "img", "ins"),
    *("kbd", "label", "mark", "q", "s", "samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "var"),
    *("wbr", "nobr", "acronym", "o:p", "math"),
}


def html_lines(file: TextFile) -> Iterator[Line]:
    return markup_lines(file, file.whole(), 0)


def markup_lines(file: TextFile, text: str, offset: int) -> Iterator[Line]:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, no_network=True)
    root = etree.fromstring(text.encode() + b" ", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise Unreadable(file.path, "its tags are nested too deeply")
    pieces: list[Line] = []
    line, hidden = 1, None
    for event, element in etree.iterwalk(root, events=("start", "end")) if root is not None else ():
        if hidden is None and element.tag not in _INLINE:
            yield from paragraph_lines(pieces, offset, is_verbatim=event == "end" and element.tag == "pre")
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


def paragraph_lines(pieces: list[Line], offset: int, *, is_verbatim: bool = False) -> Iterator[Line]:
    lines = [(n + offset, "".join(text for _, text in own)) for n, own in groupby(pieces, lambda piece: piece[0])]
    if is_verbatim:
        yield from unwrapped(lines)
    elif lines := [line for line in lines if line[1].strip()]:
        yield from lines[:-1]
        yield lines[-1][0], lines[-1][1] + "\n"
