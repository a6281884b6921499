"""Writing the relations and the taxonomy for other tools."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from urllib.parse import quote, urlsplit

import polars as pl

from relsim.errors import RelsimError
from relsim.text.review_files import DECISIONS, read_decisions
from relsim.text.skos_files import THESAURUS
from relsim.text.spreadsheets import defused, write_sheet
from relsim.text.tables import read_rows
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.export import written_whole

DEFAULT_BASE = "http://example.org/relsim/"
_CONCEPTS_AT_ONCE = 2000
_READINGS = {"hypernym": "{} is a kind of {}", "meronym": "{} has the part {}", "cohyponym": "{} and {} are siblings"}
_WIDTHS = {"x": 22, "y": 22, "relation": 12, "decision": 12, "reading": 36, "sentence": 80, "source": 30}
_GRAPHML = "http://graphml.graphdrawing.org/xmlns"
_EDGE_KEYS = {
    "relation": "string",
    "score": "double",
    "origin": "string",
    "inferred": "boolean",
    "in_taxonomy": "boolean",
}


def check_suffix(path: Path, *suffixes: str) -> str:
    if path.suffix.lower() not in suffixes:
        raise RelsimError(f"Cannot tell the format of {path}. End the name with {' or '.join(suffixes)}.")
    return path.suffix.lower()


def export_relations(warehouse: Warehouse, path: Path) -> int:
    if path.is_file():
        # An earlier export may be large, so only a file that looks like a review sheet is read.
        with path.open("rb") as earlier:
            if re.search(rb'(?i)[,;\t"]decision[,;\t"\r\n]', earlier.read(4096)):
                _protect_decisions(warehouse, path)
    rows = warehouse.table("relation_sentences")
    with written_whole(path, warehouse.path) as stream:
        if (suffix := path.suffix.lower()) == ".parquet":
            rows.write_parquet(stream)
        elif suffix == ".tsv":
            rows.write_csv(stream, separator="\t")
        else:
            defused(rows).write_csv(stream)
    return len(rows)


def export_review(warehouse: Warehouse, path: Path, relation: str | None, limit: int, random: bool) -> int:
    _protect_decisions(warehouse, path)
    rows = warehouse.query("review_rows", relation=relation, limit=limit, random=random)
    reading = pl.format("{} is the {} of {}", "y", "relation", "x")
    for name, words in _READINGS.items():
        reading = pl.when(pl.col("relation") == name).then(pl.format(words, "x", "y")).otherwise(reading)
    rows = rows.with_columns(pl.col("score").round(2), decision=pl.lit(None, pl.String), reading=reading).select(
        "x", "y", "relation", "decision", "reading", "sentence", "score", "inferred", "source", "line", "page"
    )
    with written_whole(path, warehouse.path) as stream:
        if path.suffix.lower() == ".xlsx":
            write_sheet(rows, stream, _WIDTHS, {"decision": [*DECISIONS, *_READINGS]})
        else:
            # Without the mark, Excel takes UTF-8 for the local code page.
            defused(rows).write_csv(stream, include_bom=True)
    return len(rows)


def _protect_decisions(warehouse: Warehouse, path: Path) -> None:
    if not path.is_file() or not path.stat().st_size:
        return
    try:
        marked = read_decisions(read_rows(path, "utf-8"), path)
    except RelsimError as error:
        raise RelsimError(f"{path} exists and may hold decisions, so it is kept. Name another file. {error}") from error
    key = ["x", "y", "decision"]
    if marked is not None and len(marked.join(warehouse.table("decisions"), on=key, how="anti")):
        raise RelsimError(
            f"{path} holds decisions that are not loaded. Run `relsim labels` on it, or name another file."
        )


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


def export_skos(warehouse: Warehouse, path: Path, base: str) -> int:
    """Returns the number of concepts."""
    if not urlsplit(base).scheme or quote(base, ":/#%?&=@+,;!$'()*") != base:
        raise RelsimError(f"--base takes the start of a URI, such as {DEFAULT_BASE}, not {base!r}.")
    base += "" if base.endswith(("/", "#", ":")) else "/"
    concepts = warehouse.query("concepts").group_by("term", maintain_order=True).agg("link", "other")
    language = warehouse.setting("language") or "en"
    with written_whole(path, warehouse.path) as stream:
        # rdflib holds a graph in memory at a kilobyte a triple, so the concepts go in runs.
        for some in [*concepts.iter_slices(_CONCEPTS_AT_ONCE)] or [concepts]:
            _write_concepts(some.iter_rows(), stream, base, language)
    return len(concepts)


def _write_concepts(
    concepts: Iterator[tuple[str, list[str], list[str]]], stream: IO[bytes], base: str, language: str
) -> None:
    from rdflib import DCTERMS, RDF, SKOS, Graph, Literal, Namespace, URIRef

    def uri(term: str) -> URIRef:
        return URIRef(
            f"{base}concept/{quote(term, safe=' ').replace('_', '%5F').replace('.', '%2E').replace(' ', '_')}"
        )

    graph, scheme, iso = Graph("SimpleMemory"), URIRef(f"{base}scheme"), Namespace(THESAURUS)
    graph.bind("iso-thes", iso)
    links = {
        "broader": SKOS.broader,
        "narrower": SKOS.narrower,
        "whole": iso.broaderPartitive,
        "part": iso.narrowerPartitive,
    }
    texts = {"variant": SKOS.altLabel, "example": SKOS.example}
    if not stream.tell():
        graph.add((scheme, RDF.type, SKOS.ConceptScheme))
        graph.add((scheme, DCTERMS.title, Literal("Taxonomy", lang="en")))
    for term, kinds, others in concepts:
        concept = uri(term)
        graph.add((concept, RDF.type, SKOS.Concept))
        graph.add((concept, SKOS.prefLabel, Literal(term, lang=language)))
        graph.add((concept, SKOS.inScheme, scheme))
        if "broader" not in kinds:
            graph.add((concept, SKOS.topConceptOf, scheme))
            graph.add((scheme, SKOS.hasTopConcept, concept))
        for kind, other in zip(kinds, others, strict=True):
            graph.add(
                (concept, links[kind], uri(other))
                if kind in links
                else (concept, texts[kind], Literal(other, lang=language))
            )
    graph.serialize(stream, "turtle")
