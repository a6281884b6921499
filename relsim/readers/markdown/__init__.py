"""Markdown, through markdown-it. It becomes HTML with the same line numbers, and is read as that."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

import turbohtml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from relsim.readers.blocks import Block, Omission
from relsim.readers.files import CorpusFile, TextFile
from relsim.readers.html.furniture import NEVER_SHOWN
from relsim.readers.html.walk import page_blocks
from relsim.readers.markdown.dialects import as_commonmark
from relsim.readers.markdown.directives import directive_text
from relsim.readers.markdown.drawn_tables import with_drawn_tables
from relsim.readers.markdown.tags import tag_lines
from relsim.readers.outline import structured
from relsim.readers.prose import MARKER, is_prose
from relsim.readers.typed import starts_entry
from relsim.readers.wrapping import MAX_WIDTH

_MAX_NESTING = 100  # Of markdown-it's levels, of which a list takes two.
_MAX_FENCES = 5  # Inside one another.
_TOO_DEEP = Omission(f"what follows a list or quotation that is nested over {_MAX_NESTING // 2 - 1} deep")
# Left open, as in "the <title> tag", one of these would hide all that follows.
_HIDING = re.compile(
    rf"(?i)<({'|'.join([*NEVER_SHOWN, 's', 'del', 'strike', 'plaintext', 'xmp', 'nav', 'pre', 'button'])})[\s>]"
)
_SELF_CLOSED = re.compile(r"<((?!br\b)[A-Za-z][\w.-]*)((?:\s[^<>]*)?)/>")


def markdown_blocks(file: CorpusFile, text: TextFile) -> Iterator[Block | Omission]:
    page = _Page()
    page.add(with_drawn_tables(as_commonmark(text.whole())), 0, {})
    html = _SELF_CLOSED.sub(r"<\1\2></\1>", "".join(page.parts))
    blocks, omissions = page_blocks(turbohtml.parse(html), has_furniture=False)
    yield from structured(blocks)
    yield from omissions + [_TOO_DEEP] * page.is_too_deep


@cache
def _parser() -> MarkdownIt:
    options = {"maxNesting": _MAX_NESTING, "strikethrough_single_tilde": True}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(admon_plugin).use(deflist_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    parser.disable("footnote_ref")  # It takes quadratic time, and the marks are gone by now.
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    parser.block.ruler.before("html_block", "tag_lines", tag_lines, {"alt": ["paragraph", "reference", "blockquote"]})
    # No address is ever followed, so none needs checking or normalising.
    parser.validateLink, parser.normalizeLink = lambda url: True, lambda url: url  # type: ignore[method-assign]
    return parser


class _Page:
    def __init__(self) -> None:
        self.parts: list[str] = ["<body>"]
        self.is_too_deep = False
        self._line = self._fences = 0

    def add(self, text: str, first_line: int, references: dict[str, Any]) -> None:
        tokens = _parser().parse(text, references)
        for at, token in enumerate(tokens):
            line = first_line + (token.map[0] if token.map else 0)
            self._append("\n" * (line - self._line))
            self.is_too_deep |= token.level >= _MAX_NESTING - 1
            if token.type == "inline":
                self._append(_content(token, tokens[at - 1]))
            elif token.type == "html_block" and "markdown=" in token.content:
                self._append(_inline(_parser().parseInline(token.content.strip(), references)[0], is_wrapped=True))
            elif token.type == "html_block":
                self._append(token.content.removesuffix("\n"))
            elif token.type == "fence" and (inner := directive_text(token.info, token.content)):
                self._add_inner(inner, line, references)
            elif token.type == "code_block" and is_prose(token.content):
                self._add_inner(token.content, line, references)
            elif token.type.startswith("footnote_reference"):
                self._append('<div class="footnote">' if token.nesting > 0 else "</div>")
            elif token.nesting:
                self._append(f"<{'/' * (token.nesting < 0)}{token.tag}>")

    def _add_inner(self, text: str, first_line: int, references: dict[str, Any]) -> None:
        self._fences += 1
        if self._fences <= _MAX_FENCES:
            self.add(text, first_line, references)
        self._fences -= 1

    def _append(self, html: str) -> None:
        self.parts.append(html)
        self._line += html.count("\n")


def _content(token: Token, opening: Token) -> str:
    if opening.type == "admonition_title_open" and " " not in token.content:
        return ""  # Just "Note".
    shown = [child for child in token.children or () if child.type != "text" or child.content.strip()]
    if opening.tag == "p" and [child.type for child in shown] == ["image"]:
        return _caption(shown[0])
    lines = token.content.split("\n")
    # Markdown joins any lines that touch, but nobody wraps at such a width, or starts each line with a term.
    is_wrapped = max(map(len, lines)) <= MAX_WIDTH and not all(starts_entry(line.replace("*", "")) for line in lines)
    # Pandoc's items may have letters.
    return _inline(token, is_wrapped and sum(bool(MARKER.match(line)) for line in lines) < 2)


def _inline(token: Token, is_wrapped: bool) -> str:
    children = token.children or []
    closed = {child.content.lower().strip("</> ") for child in children if child.content.startswith("</")}
    return "".join(_html(child, is_wrapped, closed) for child in children)


def _html(token: Token, is_wrapped: bool, closed: set[str]) -> str:
    match token.type:
        case "text" | "code_inline":
            return escape(token.content, quote=False)
        case "softbreak" | "hardbreak":
            return "\n" if is_wrapped and token.type == "softbreak" else "<br>\n"
        case "html_inline":
            hiding = _HIDING.match(token.content)
            is_open = hiding and hiding[1].lower() not in closed and not token.content.endswith("/>")
            return escape(token.content) if is_open else token.content
        case "math_inline" | "math_inline_double":
            return f'<span class="math">{escape(token.content)}</span>'
        case "link_open":
            return f'<a href="{"#" * str(token.attrs["href"]).startswith("#")}">'
    return f"<{'/' * (token.nesting < 0)}{token.tag}>" if token.nesting else ""


def _caption(image: Token) -> str:
    """An image on its own is a figure, and its title is the caption. The other text stands in for the picture."""
    return f"<figcaption>{escape(str(image.attrs.get('title', '')))}</figcaption>"
