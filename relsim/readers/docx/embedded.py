"""The files that a Word file holds whole, and shows as a part of its text."""

import email
import email.policy
from pathlib import PurePosixPath

import turbohtml

from relsim.readers.blocks import Block, Omission
from relsim.readers.html.walk import page_blocks
from relsim.readers.plain import typed_blocks


def embedded_blocks(name: str, content: bytes) -> tuple[list[Block], list[Omission]]:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in (".mht", ".mhtml"):
        page = email.message_from_bytes(content, policy=email.policy.default).get_body(("html",))
        if page is not None and isinstance(payload := page.get_payload(decode=True), bytes):
            suffix, content = ".html", payload
    if suffix in (".html", ".htm", ".xhtml"):
        return page_blocks(turbohtml.parse(content, detect_encoding=True), has_furniture=False)
    if suffix == ".txt":
        return list(typed_blocks(enumerate(content.decode("utf-8-sig", "replace").splitlines()))), []
    return [], [Omission(f"the embedded part {PurePosixPath(name).name}")]
