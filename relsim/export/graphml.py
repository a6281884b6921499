"""The relations as a graph, in GraphML."""

from pathlib import Path

import polars as pl

from relsim.atomic import written_whole
from relsim.warehouse.connection import Warehouse

_GRAPHML = "http://graphml.graphdrawing.org/xmlns"
_EDGE_KEYS = {
    "relation": "string",
    "score": "double",
    "origin": "string",
    "inferred": "boolean",
    "in_taxonomy": "boolean",
}


def export_graphml(warehouse: Warehouse, path: Path) -> int:
    from lxml import etree

    rows = warehouse.query("graph_edges")
    terms = pl.concat([rows["x"], rows["y"]]).unique().sort()

    def element(tag: str, data: dict[str, object], **attributes: str) -> object:
        node = etree.Element(tag, attributes)
        for key, value in data.items():
            etree.SubElement(node, "data", key=key).text = str(value).lower() if isinstance(value, bool) else str(value)
        return node

    keys = [("node", "label", "string"), *(("edge", name, kind) for name, kind in _EDGE_KEYS.items())]
    with written_whole(path, warehouse.path) as stream, etree.xmlfile(stream, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element("graphml", xmlns=_GRAPHML):
            for owner, name, kind in keys:
                xml.write(element("key", {}, **{"id": name, "for": owner, "attr.name": name, "attr.type": kind}), "\n")
            with xml.element("graph", edgedefault="directed"):
                for term in terms:
                    xml.write(element("node", {"label": term}, id=term), "\n")
                for row in rows.iter_rows(named=True):
                    ends = {"source": row.pop("x"), "target": row.pop("y")}
                    xml.write(element("edge", row, **ends), "\n")
    return len(rows)
