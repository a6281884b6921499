"""A rule for markdown-it: Markdown goes on right after a line that only opens or closes a container.

CommonMark wants a blank line there. kramdown, Python-Markdown and MDX do not, and their authors leave it out.
"""

import re

from markdown_it.rules_block import StateBlock

_TAG_LINE = re.compile(
    r"(?:</?(?:div|section|aside|details|figure|figcaption|blockquote|center|[A-Z][a-z]\w*)(?:\s[^<>]*)?/?>\s*)+"
)
_COMPONENT = re.compile(r"(</?)[A-Z][a-z]\w*")


def tag_lines(state: StateBlock, line: int, last_line: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("<", start) or not _TAG_LINE.fullmatch(state.src, start, state.eMarks[line]):
        return False
    following = line + 1
    if following < last_line and state.is_code_block(following) and not state.isEmpty(following):
        return False  # What is inside is indented, as HTML is.
    if not silent:
        token = state.push("html_block", "", 0)
        token.content = _COMPONENT.sub(r"\1div", state.src[start : state.eMarks[line]])
        token.map, state.line = [line, following], following
    return True
