"""The markup that site generators and note-taking programs add to Markdown, and for which markdown-it has no plugin.

Each rule keeps the number of lines.
"""

import re
from collections.abc import Callable

from relsim.readers.characters import COLOUR_CODE

_CODE_SPAN = r"(?P<code>(?<!`)``[^\n]{1,300}?``|`[^`\n]{1,300}`)"
_FENCED = re.compile(
    r"(?m)^(?P<opening>(?P<indent>[ \t>]*+)(?:[-*+] |\d+\. )?(?P<fence>`{3,}+|~{3,}+)(?P<info>[^`\n]*+)\n)"
    r"(?P<content>(?:.*\n)*?)(?P<closing>[ \t>]*+(?P=fence)[`~]*+[ \t]*$|.*\Z)"
)
_KEY = r"""["']?[\w-][\w ./-]*+["']?:(?:[ \t].*)?\n"""
_BRACED = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_TAG = r"\{[{<% -]{1,5}"
_HIDDEN_TAGS = "highlight|code(?:block)?|comment|mermaid|math|katex"
_ATTRIBUTE = r"""[.#][\w:.-]++|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++)"""


def _blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def first_line(text: str) -> str:
    """What follows a container's name: a title or the start of its text, unless it is one word, a path or options."""
    text = text.strip(" []:")
    return f"{text}  " if " " in text and not re.search("[={}]|\\w/\\w+[./]", text) else ""


def _shown_text(shortcode: re.Match[str]) -> str:
    shown = re.search(r'\b(?:text|caption|content)="([^"\n]*)"', shortcode[0])
    return (shown[1] if shown else "") + _blank(shortcode)


def _table_rule(match: re.Match[str]) -> str:
    """kramdown takes a rule of any width, and GitHub only one as wide as the header."""
    columns = len(re.split(r"(?<!\\)\|", match["header"].strip().removeprefix("|").removesuffix("|")))
    return f"{match['header']}\n{match['indent']}|{'---|' * columns}"


_Replacement = str | Callable[[re.Match[str]], str]
# For each: what the text must hold for it to be tried, its pattern, and its replacement.
_LINE_RULES: list[tuple[str, str, _Replacement]] = [
    # What editors and terminals leave: a no-break space after a line's marker, nulls, and colour codes.
    ("\xa0", r"^([ \t]*(?:#+|[-*+:>]|\d+[.)]))\xa0", r"\1 "),
    ("\0", "\0", " "),
    ("\x1b", COLOUR_CODE, ""),
    # Front matter, in YAML and in TOML.
    (
        "---",
        rf"\A\s*+---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*+{_KEY}(?:{_KEY}|(?:[ \t#\]}}].*|- .*)?\n)*+(?:---|\.\.\.)[ \t]*$",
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
    (
        "port ",
        r"""^(?:import (?:[{*"']|\w+(?:,| from ["']))|export (?:const|default|function) ).*"""
        r"(?:\n(?![ \t]*[`~]{3}).*\S.*)*",
        _blank,
    ),
    (
        "={",
        rf"""<[A-Z][\w.]*+(?:\s++[\w-]++(?:=(?:"[^"]*+"|'[^']*+'|{_BRACED}))?)++""",
        lambda tag: re.sub(rf"\s[\w-]+={_BRACED}", _blank, tag[0]),
    ),
    # Comments in kramdown and MyST, Pandoc's title, and LaTeX.
    ("{::", r"^\{::comment\}(?s:(?!\{::comment).)*?\{:/(?:comment)?\}", _blank),
    ("% ", r"(?:\A|(?<=\n\n))% .*(?:\n% .*)*", _blank),
    ("\\", r"^\\begin\{(\w+\*?)\}(?s:(?!\\begin\{\1).){0,5000}?\\end\{\1\}|^\\[a-z]{4,}(?:\{.*\})?$", _blank),
    # mkdocstrings.
    (":::", r"^::: \w+\.[\w.]+(?:\n[ \t]+.*)*", _blank),
    # MkDocs's tabs are indented as its notes are.
    ('=== "', r'^([ \t]*)===[+!]? ".*"[ \t]*$', r'\1!!! tab ""'),
    # Containers with their options, MyST's labels, kramdown's end of block, GitHub's alerts, and tables of contents.
    (
        ":::",
        r"^([ \t]*):{3,}+ ?(?:\{[^{}\n]*\}|[\w-]*)(.*)(?:\n[ \t]*:[\w-]+:.*)*",
        lambda fence: fence[1] + first_line(fence[2]) + _blank(fence),
    ),
    ("", r"^[ \t]*(?:\([\w.:-]+\)=|\^|\[\[?_?(?:TOC|toc)_?\]\]?|--8<--.*|/// ?\w*(?: \|.*)?)[ \t]*$", ""),
    ("[!", r"^([ \t]*>[> \t]*)\[!\w+\][-+]?(.*)", lambda alert: alert[1] + first_line(alert[2])),
    ("] ", r"^([ \t]*(?:[-*+]|\d+\.) +)\[[ xX]\] ", r"\1"),
    ("(@", r"^\(@\w*\) ", "- "),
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
    ("}`", r" ?\{(?:foot)?cite[\w:]*\}`[^`\n]*`", ""),
    ("}`", r"\{(del|strike|sup|sub)\}`([^`\n]*)`", r"<\1>\2</\1>"),
    ("}`", r"\{[\w:-]+\}`([^`<\n]*?) ?(?:<[^`\n]*>)?`", r"\1"),
    ("[[", r"!\[\[[^\[\]\n]*+\]\]|\[\[(?:[^\[\]|\n]*+\|)?#?([^\[\]#\n]*+)[^\[\]\n]*+\]\](?!\()", r"\1"),
    # Obsidian's block ids, Pandoc's citations, and icons.
    (" ^", r" \^[a-z0-9-]{4,}+(?=\n|$)", ""),
    ("@", r" ?\[(?:[\w ]{1,20} )?-?@[^\[\]\n]{1,200}+\](?![(\[])", ""),
    (":", r"(?:(?<=[^\s:] ):|:(?:material|octicons|fontawesome)-)[a-z][a-z0-9_+-]{2,40}+:(?![\w:`])", ""),
    ("++", r"(?<![\w+])\+\+(\w[\w+]{0,40}\w)\+\+", r"\1"),
    ("\\", r"\\(?:emph|text(?:bf|it|sc|tt))\{([^{}\n]*+)\}", r"\1"),
    ("^^", r"\^\^([^^\n]{1,200}+)\^\^", r"\1"),
    # A footnote's mark, unless the footnote starts here.
    ("[^", r"(?<=\S)\[\^[^\[\]\s]{1,60}+\]|\[\^[^\[\]\s]{1,60}+\](?!:)", ""),
    # Pandoc's notes, superscripts and subscripts, and highlights.
    ("^[", r"\^\[[^\[\]\n]*+\](?![(^])", lambda note: f" ({note[0][2:-1]})"),
    ("^", r"(?<![\[^])\^([^\s^\[\]$]{1,12})\^", r"<sup>\1</sup>"),
    ("~", r"(?<=\w)~(\w{1,4})~", r"\1"),
    ("==", r"(?<![\w=])==(?=\w)([^=\n]{1,200}+)(?<=\S)==(?![\w=])", r"\1"),
]


def as_commonmark(text: str) -> str:
    text = _FENCED.sub(_emptied, text)
    for sign, pattern, replacement in _LINE_RULES:
        if sign in text:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    for sign, pattern, replacement in _INLINE_RULES:
        if sign in text:
            text = re.sub(f"{pattern}|{_CODE_SPAN}", _outside_code(replacement), text)
    return text


def _emptied(fenced: re.Match[str]) -> str:
    """Code is not read, and a rule that started inside it could take its closing fence."""
    if fenced["info"].lstrip().startswith(("{", "ad-")):
        return fenced[0]  # A directive, which may hold prose.
    is_closed = fenced["closing"].lstrip(" \t>").startswith(fenced["fence"])
    lines = f"{fenced['indent']}\n" * fenced["content"].count("\n")
    return fenced["opening"] + lines + fenced["closing"] if is_closed else fenced[0]


def _outside_code(replacement: _Replacement) -> Callable[[re.Match[str]], str]:
    return lambda match: match["code"] or (replacement(match) if callable(replacement) else match.expand(replacement))
