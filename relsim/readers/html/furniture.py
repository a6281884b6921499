"""Telling a page's content from what surrounds it: navigation, controls and program code."""

import re
from functools import lru_cache

from turbohtml import Element

from relsim.readers.prose import is_prose

NEVER_SHOWN = {
    *("head", "title", "script", "style", "template", "noscript", "noframes", "noembed", "rt", "rp", "datalist"),
    *("svg", "canvas", "iframe", "object", "video", "audio", "select", "textarea", "annotation", "annotation-xml"),
}
_ROLES = {
    *("navigation", "contentinfo", "search", "menu", "menubar", "toolbar", "tablist", "dialog", "alertdialog"),
    *("tooltip", "doc-toc", "doc-index", "doc-pagebreak", "doc-noteref", "doc-backlink"),
}
# Names of classes and ids. What has one of the first is never content. The second are so only if they are mostly links.
_FURNITURE = re.compile(
    r"nav(header|footer|bar|box|igation)?|((site|page|print)[-_]?)?footer|breadcrumbs?|sphinxsidebar|linenos?"
    r"|cookies?[-_]?(banner|notice|consent|bar)|skip-?link|headerlink|mw-(editsection|jump-link|cite-backlink)"
    r"|sr-only|visually-?hidden|screen-reader-text|katex-html|footnote-(ref(erence)?|back(ref)?)|material-(icons|symbols)[-a-z]*|margin-toggle|toc"
    r"|catlinks|(cmd|func)synopsis"
)
_BANNER = re.compile(r"(^| )((site|page)[-_]?header|masthead)( |$)")
_LINK_LIST = re.compile(
    r"(^|[-_])(\w*nav\w*|\w*menu|toc\w*|\w*contents|sidebar|related|pager|pagination|footer|header|index\w*|tags"
    r"|breadcrumbs?|share|social|list-of-\w+|\w*languages?|toplang)($|[-_])"
)
_CODE = re.compile(
    r"highlight|code|listing|screen|synopsis|syntax|lang(uage)?-|prettyprint|brush|console|terminal|example|literal-block"
)
_PARAGRAPH_WORDS = 12
_SECTIONS = "article, section, main, aside, figure, blockquote, [role=main]"


def letters(text: str) -> int:
    return len(re.sub(r"[\W_]+", "", text))


def names_of(element: Element) -> str:
    return f"{element.attr('class') or ''} {element.attr('id') or ''}".lower()


def is_furniture(element: Element) -> bool:
    tag = element.tag
    if tag == "nav" or (tag == "dialog" and "open" not in element.attrs):
        return True
    if tag == "footer" and not element.closest(_SECTIONS):
        return True
    if tag in ("header", "aside") and _is_mostly_links(element) and not element.select_one("h1"):
        return True
    if not element.attrs:
        return False
    if _BANNER.search(names_of(element)) or element.attr("role") == "banner":
        return not element.select_one("h1, h2")
    if _ROLES.intersection((element.attr("role") or "").lower().split()):
        return True
    is_named, may_be = _by_names(element.attr("class") or "")
    # An id is often made from a heading: the section "Navigation" of a manual is content.
    is_id, may_be_id = _by_names(element.attr("id") or "") if tag in ("div", "ul", "table") else (False, False)
    if is_named or (is_id and not element.select_one(":scope > :is(h1, h2, h3, h4)")):
        return True
    return (may_be or may_be_id or is_id) and tag not in ("a", "span", "code") and _is_mostly_links(element)


@lru_cache(maxsize=4096)
def _by_names(names: str) -> tuple[bool, bool]:
    each = names.lower().split()
    return any(map(_FURNITURE.fullmatch, each)), any(map(_LINK_LIST.search, each))


def _is_mostly_links(element: Element) -> bool:
    """And has no paragraph of its own."""
    return _unlinked_words(element) < 0.55 * len(element.text.split()) and all(
        _unlinked_words(paragraph) < _PARAGRAPH_WORDS for paragraph in element.select("p")
    )


def _unlinked_words(element: Element) -> int:
    return len(element.text.split()) - sum(len(link.text.split()) for link in element.select("a[href]"))


def is_code(pre: Element) -> bool:
    around = [each for each in (pre, pre.parent, pre.parent and pre.parent.parent) if isinstance(each, Element)]
    names = " ".join(each.attr("class") or "" for each in around).lower()
    return bool(pre.select_one("code, samp, kbd") or _CODE.search(names)) or not is_prose(pre.text)
