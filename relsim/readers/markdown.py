"""Markdown, through markdown-it. Front matter and blocks of code are left out."""

import re
from collections.abc import Iterator

from relsim.readers.files import TextFile
from relsim.readers.html import markup_lines, paragraph_lines
from relsim.readers.wrapping import MAX_WIDTH, Line

_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n)(?:.+\n)*?---\n")
_BREAK = re.compile(r"(?i)<br\b")


def markdown_lines(file: TextFile) -> Iterator[Line]:
    from markdown_it import MarkdownIt

    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), file.whole())
    for block in MarkdownIt().enable(["table", "strikethrough"]).parse(text):
        line = block.map[0] if block.map else 0
        if block.type == "html_block":
            yield from markup_lines(file, block.content, line)
        elif block.type == "inline":
            # Markdown joins any lines that touch, but nobody wraps at such a width.
            is_wrapped = max(map(len, block.content.split("\n"))) <= MAX_WIDTH
            pieces: list[Line] = []
            for token in block.children or ():
                if token.type in ("text", "code_inline"):
                    pieces.append((line, token.content))
                is_break = token.type == "hardbreak" or (token.type == "html_inline" and _BREAK.match(token.content))
                if is_break or (token.type == "softbreak" and not is_wrapped):
                    yield from paragraph_lines(pieces, 1)
                    pieces = []
                line += token.type.endswith("break")
            yield from paragraph_lines(pieces, 1)
