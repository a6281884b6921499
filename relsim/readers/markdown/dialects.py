"""The markup that site generators and note-taking programs add to Markdown, and for which markdown-it has no plugin.

Each rule keeps the number of lines.
"""

import re
from collections.abc import Callable

PROSE_DIRECTIVE = re.compile(
    r"(?i)\s*(?:\{|ad-)\.?(?:note|tip|hint|warning|caution|danger|error|important|attention|admonition|seealso|info|glossary"
    r"|sidebar|margin|topic|dropdown|card|grid|tab-|epigraph|figure|table|list-table|version|deprecated|callout)"
)
_CODE_SPAN = r"(?P<code>(?<!`)``[^\n]{1,300}?``|`[^`\n]{1,300}`)"
_TAG = r"\{[{<% -]{1,5}"
_HIDDEN_TAGS = "highlight|code(?:block)?|comment|mermaid|math|katex"
_ATTRIBUTE = r"""[.#][\w:.-]++|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++)"""


def _blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _shown_text(shortcode: re.Match[str]) -> str:
    shown = re.search(r'\b(?:text|caption)="([^"\n]*)"', shortcode[0])
    return (shown[1] if shown else "") + _blank(shortcode)


def _table_rule(match: re.Match[str]) -> str:
    """kramdown takes a rule of any width, and GitHub only one as wide as the header."""
    columns = len(re.split(r"(?<!\\)\|", match["header"].strip().removeprefix("|").removesuffix("|")))
    return f"{match['header']}\n{match['indent']}|{'---|' * columns}"


_Replacement = str | Callable[[re.Match[str]], str]
# For each: what the text must hold for it to be tried, its pattern, and its replacement.
_LINE_RULES: list[tuple[str, str, _Replacement]] = [
    # Front matter, in YAML and in TOML.
    (
        "---",
        r"""\A\s*+---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*+["']?[\w-][\w -]*["']?:(?s:\s.*?)^(?:---|\.\.\.)[ \t]*$""",
        _blank,
    ),
    ("+++", r"\A\s*+\+\+\+[ \t]*\n(?s:.*?)^\+\+\+[ \t]*$", _blank),
    # Hugo's and Liquid's blocks of code.
    (
        "{",
        rf"^[ \t]*{_TAG}({_HIDDEN_TAGS})\b(?s:(?!{_TAG}(?:{_HIDDEN_TAGS})\b).)*?{_TAG}(?:/ ?|end)\1\b.*",
        _blank,
    ),
    # MDX.
    ("port ", r"""^(?:import (?:.* from )?["'].*|export (?:const|default) .*)$""", ""),
    # MkDocs's tabs are indented as its notes are.
    ('=== "', r'^([ \t]*)===[+!]? ".*"[ \t]*$', r'\1!!! tab ""'),
    # Containers with their options, MyST's labels, kramdown's end of block, GitHub's alerts, and tables of contents.
    (":::", r"^[ \t]*:::.*(?:\n[ \t]*:[\w-]+:.*)*", _blank),
    ("", r"^[ \t]*(?:\([\w.:-]+\)=|\^|\[\[?_?(?:TOC|toc)_?\]\]?|--8<--.*|/// ?\w*(?: \|.*)?)[ \t]*$", ""),
    ("[!", r"^([ \t]*>[> \t]*)\[!\w+\][-+]?", r"\1"),
    ("] ", r"^([ \t]*(?:[-*+]|\d+\.) +)\[[ xX]\] ", r"\1"),
    ("*[", r"^\*\[([^\]\n]+)\]:", r"* **\1**:"),
    ("--", r"^(?P<header>(?P<indent> *)\|.*)\n *\|[:| ]*+-[-:|+ ]*+$", _table_rule),
]
_INLINE_RULES: list[tuple[str, str, _Replacement]] = [
    # Shortcodes, Liquid's tags and variables, and comments in MDX and Obsidian.
    ("{", r"\{\{[^{}]{0,500}+\}\}|\{%[^{}]{0,500}?%\}|\{/\*[^{}]{0,500}?\*/\}", _shown_text),
    ("%%", r"%%[^%]{1,2000}+%%", _blank),
    # CriticMarkup.
    ("{", r"\{--[^{}]*?--\}|\{>>[^{}]*?<<\}|\{~~[^{}]*?~>|~~\}|\{(?:\+\+|==)|(?:\+\+|==)\}", _blank),
    # A cross-reference in brackets whose label the site would fill in: "(see [[figure]](#id))".
    ("](#", r" ?\((?:\w{1,8} )?\[\\\[\w+\\\]\]\(#[^()\s]*\)[\w*]{0,6}\)", ""),
    # kramdown allows a space in a link's address.
    (
        "](",
        r"""(?<=\]\()[^()"<>\n ]++(?: [^()"<>\n ]++){1,9}(?= "|\))(?<=\.\w{3})""",
        lambda link: link[0].replace(" ", "%20"),
    ),
    # kramdown's rule, which may follow text.
    ("* * *", r"(?<=\S)\* \* \*(?=\n)", "<br>"),
    # Attribute lists, of which some mark a term, and Pandoc's spans.
    ("*{", r"(\*\*?[^*\n]{1,200}+\*\*?)(?=\{[^{}\n]{0,80}\b(?:term|dfn)\b)", r"<dfn>\1</dfn>"),
    ("]{", r"\[([^\[\]\n]*+)\](?=\{[.#])", r"\1"),
    ("{", rf"\{{:[^{{}}\n]*+\}}|\{{ ?(?:(?:{_ATTRIBUTE}) ?)++\}}", ""),
    # MyST's roles, and wiki links.
    ("}`", r"\{[\w:-]+\}`([^`<\n]*?) ?(?:<[^`\n]*>)?`", r"\1"),
    ("[[", r"!\[\[[^\[\]\n]*+\]\]|\[\[(?:[^\[\]|\n]*+\|)?([^\[\]\n]*+)\]\](?!\()", r"\1"),
    # Pandoc's notes, superscripts and subscripts, and highlights.
    ("^[", r"\^\[[^\[\]\n]*+\](?![(^])", lambda note: f" ({note[0][2:-1]})"),
    ("^", r"(?<![\[^])\^([^\s^\[\]$]{1,12})\^", r"<sup>\1</sup>"),
    ("~", r"(?<=\w)~(\w{1,4})~", r"\1"),
    ("==", r"(?<![\w=])==(?=\w)([^=\n]{1,200}+)(?<=\S)==(?![\w=])", r"\1"),
]


def as_commonmark(text: str) -> str:
    for sign, pattern, replacement in _LINE_RULES:
        if sign in text:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    for sign, pattern, replacement in _INLINE_RULES:
        if sign in text:
            text = re.sub(f"{pattern}|{_CODE_SPAN}", _outside_code(replacement), text)
    return text


def _outside_code(replacement: _Replacement) -> Callable[[re.Match[str]], str]:
    return lambda match: match["code"] or (replacement(match) if callable(replacement) else match.expand(replacement))
