"""Which elements a reader of the page sees as its text."""

import re

from turbohtml import Document, Element

from relsim.readers.blocks import HEADING, TERM
from relsim.readers.html.context import BLOCKS, Context
from relsim.readers.html.furniture import NEVER_SHOWN, is_furniture
from relsim.readers.html.style import Looks

_STRUCK = {"del", "s", "strike"}
_NOTE_MARK = re.compile(r"[#*†‡^]*|\[\w{0,4} ?\d+\]")
_ANCHOR_SIGNS = {"§", "¶", "↩", "↩︎", "↑", "🔗"}
_LABEL_WORDS = 3


class Visibility:
    def __init__(self, page: Document, body: Element) -> None:
        self.has_hidden_text = False
        self._size = len(body.text)
        buttons = page.select("[aria-controls][aria-expanded]:not(nav *, header *)")
        self._openable = {name for button in buttons for name in (button.attr("aria-controls") or "").split()}

    def leaves_out(self, element: Element, looks: Looks, context: Context, follows_text: bool) -> bool:
        if element.tag in NEVER_SHOWN or _is_note_mark(element, context, follows_text):
            return True
        if element.tag == "button" and not follows_text:
            return context.kind not in (HEADING, TERM) and "aria-expanded" not in element.attrs
        if element.tag in _STRUCK:
            self.has_hidden_text |= bool(element.text.strip())
            return True
        is_around = is_furniture(element)
        if not (is_around or looks.is_hidden or _is_hidden(element)) or self._is_content(element):
            return False
        self.has_hidden_text |= not is_around and len(element.text.split()) > _LABEL_WORDS
        return True

    def _is_content(self, element: Element) -> bool:
        """A click opens it. Or it is most of the page, which a script shows or an unclosed tag has swallowed."""
        if element.attr("role") == "tabpanel" or element.attr("id") in self._openable:
            return True
        return len(element.text) > 0.6 * self._size and element.select_one("h1, main, article") is not None


def _is_note_mark(element: Element, context: Context, follows_text: bool) -> bool:
    if element.tag == "a" and (address := element.attr("href")) is not None:
        shown = element.text.strip()
        return shown in _ANCHOR_SIGNS or (address.startswith("#") and bool(_NOTE_MARK.fullmatch(shown)))
    if element.tag == "sup" and len(element.text) < 12:
        return bool(element.select_one("a[href]")) or (context.is_link and not follows_text)
    return False


def _is_hidden(element: Element) -> bool:
    if not element.attrs:
        return False
    if "hidden" in element.attrs:
        return element.attr("hidden") != "until-found"
    # The classes of two common frameworks. Another class may show it again on a wide screen.
    classes = element.attr("class") or ""
    if element.has_class("hidden") or element.has_class("d-none"):
        return ":" not in classes and len(re.findall(r"(?<!\S)d-", classes)) < 2
    return element.attr("aria-hidden") == "true" and element.tag not in BLOCKS
