"""The taxonomy as SKOS, in Turtle."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO
from urllib.parse import quote, urlsplit

from relsim.atomic import written_whole
from relsim.corpus.language import language_of
from relsim.errors import RelsimError
from relsim.relation_types import HYPERNYM, ISO_THES, SKOS_PROPERTIES
from relsim.warehouse.connection import Warehouse

DEFAULT_BASE = "http://example.org/relsim/"
_CONCEPTS_AT_ONCE = 2000


def export_skos(warehouse: Warehouse, path: Path, base: str) -> int:
    """Returns the number of concepts."""
    if not urlsplit(base).scheme or quote(base, ":/#%?&=@+,;!$'()*") != base:
        raise RelsimError(f"--base takes the start of a URI, such as {DEFAULT_BASE}, not {base!r}.")
    base += "" if base.endswith(("/", "#", ":")) else "/"
    concepts = warehouse.query("concepts").group_by("term", maintain_order=True).agg("link", "other")
    language = language_of(warehouse).code
    with written_whole(path, warehouse.path) as stream:
        # rdflib holds a graph in memory at a kilobyte a triple, so the concepts go in runs.
        for some in [*concepts.iter_slices(_CONCEPTS_AT_ONCE)] or [concepts]:
            _write_concepts(some.iter_rows(), stream, base, language)
    return len(concepts)


def _write_concepts(
    concepts: Iterator[tuple[str, list[str], list[str]]], stream: IO[bytes], base: str, language: str
) -> None:
    from rdflib import DCTERMS, RDF, SKOS, Graph, Literal, URIRef

    def uri(term: str) -> URIRef:
        return URIRef(
            f"{base}concept/{quote(term, safe=' ').replace('_', '%5F').replace('.', '%2E').replace(' ', '_')}"
        )

    graph, scheme = Graph("SimpleMemory"), URIRef(f"{base}scheme")
    graph.bind("iso-thes", ISO_THES)
    links = {relation: URIRef(name) for relation, name in SKOS_PROPERTIES.items()}
    texts = {"variant": SKOS.altLabel, "example": SKOS.example}
    if not stream.tell():
        graph.add((scheme, RDF.type, SKOS.ConceptScheme))
        graph.add((scheme, DCTERMS.title, Literal("Taxonomy", lang="en")))
    for term, kinds, others in concepts:
        concept = uri(term)
        graph.add((concept, RDF.type, SKOS.Concept))
        graph.add((concept, SKOS.prefLabel, Literal(term, lang=language)))
        graph.add((concept, SKOS.inScheme, scheme))
        if HYPERNYM not in kinds:
            graph.add((concept, SKOS.topConceptOf, scheme))
            graph.add((scheme, SKOS.hasTopConcept, concept))
        for kind, other in zip(kinds, others, strict=True):
            graph.add(
                (concept, links[kind], uri(other))
                if kind in links
                else (concept, texts[kind], Literal(other, lang=language))
            )
    graph.serialize(stream, "turtle")
