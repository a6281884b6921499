"""The parts of a DOCX file, and their XML. Namespaces are ignored, since the strict form differs only in those."""

import posixpath
import zipfile
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from lxml import etree

Xml = Any


class Package:
    def __init__(self, archive: zipfile.ZipFile, open_inner: Callable[[bytes], "Package"]) -> None:
        self._archive, self.open_inner = archive, open_inner
        self._names = {name.lower(): name for name in archive.namelist()}
        main = [target for kind, target in self._links("").values() if kind == "officeDocument"]
        self.main = next(iter(main), "word/document.xml")
        self.links = self._links(self.main)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the part's name for each id. A link to the outside is never followed."""
        folder, name = posixpath.split(part)
        if not self.has(index := posixpath.join(folder, "_rels", f"{name}.rels")):
            return {}
        return {
            link.get("Id"): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/"),
            )
            for link in self.xml(index)
            if link.get("TargetMode") != "External"
        }

    def has(self, part: str) -> bool:
        return part.lower() in self._names

    def content(self, part: str) -> bytes:
        return self._archive.read(self._names[part.lower()])

    def xml(self, part: str) -> Xml:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        return etree.fromstring(self.content(part), parser)

    def of_kind(self, kind: str) -> list[Xml]:
        return [self.xml(part) for own, part in self.links.values() if own == kind and self.has(part)]


def name_of(element: Xml) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Xml, name: str = "val") -> str | None:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), None)


def child(element: Xml, *path: str) -> Xml:
    for name in path:
        element = None if element is None else next(element.iterchildren(f"{{*}}{name}"), None)
    return element


def number(element: Xml, name: str = "val", default: int = 0) -> int:
    value = attribute(element, name) or ""
    return int(value) if value.isdecimal() and len(value) < 9 else default


def is_on(element: Xml) -> bool:
    return element is not None and attribute(element) not in ("0", "false", "off")
