"""Reading a SKOS vocabulary as terms and labelled pairs."""

import io
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from relsim.errors import RelsimError
from relsim.languages import DEFAULT
from relsim.readers.files import MAX_DOCUMENT, canonical_encoding, check_archive, inner_suffix, open_text, read_bytes
from relsim.relation_types import HOLONYM, HYPERNYM, HYPONYM, ISO_THES, MERONYM, SKOS_PROPERTIES

# JSON-LD is left out, because reading it may fetch its context from the web.
_SYNTAXES = {".ttl": "turtle", ".nt": "nt", ".rdf": "xml", ".owl": "xml", ".skos": "xml", ".xml": "xml"}


class Vocabulary(NamedTuple):
    names: list[str]  # Preferred and alternative labels.
    pairs: list[tuple[str, str, str]]  # x, y and the relation.


def is_skos(path: Path) -> bool:
    return inner_suffix(path) in _SYNTAXES


def read_skos(path: Path, encoding: str = "utf-8", language: str | None = None) -> Vocabulary:
    """A concept goes by its preferred label in `language`, or else by the one without a language, or by its first."""
    from rdflib import SKOS, Graph, URIRef

    check_archive(path)
    syntax = _SYNTAXES[inner_suffix(path)]
    content: dict[str, Any]
    if syntax == "xml" and encoding == "utf-8":
        content = {"source": io.BytesIO(read_bytes(path, MAX_DOCUMENT))}  # XML declares its own encoding.
    else:
        with open_text(path, canonical_encoding(encoding)) as file:
            content = {"data": file.whole()}
    try:
        graph = Graph().parse(**content, format=syntax, publicID=path.resolve().as_uri())
    except Exception as error:  # rdflib's parsers share no base class.
        raise RelsimError(f"Cannot read {path} as SKOS: {' '.join(str(error).split())[:200]}") from error

    wanted = (language or DEFAULT, "")
    labels = defaultdict(list)
    for concept, label in graph.subject_objects(SKOS.prefLabel):
        own = (getattr(label, "language", None) or "").partition("-")[0].lower()
        if (concept, None, SKOS.ConceptScheme) not in graph:
            labels[concept].append((wanted.index(own) if own in wanted else len(wanted), str(label)))
    name_of = {concept: min(ranked)[1] for concept, ranked in labels.items()}
    if not name_of:
        raise RelsimError(f"{path} holds no concept with a skos:prefLabel.")

    def links(forwards: str, backwards: str) -> set[tuple[str, str]]:
        own, turned = (graph.subject_objects(URIRef(name)) for name in (forwards, backwards))
        found = {*own, *((b, a) for a, b in turned)}
        return {(name_of[a], name_of[b]) for a, b in found if a in name_of and b in name_of}

    broader = links(SKOS_PROPERTIES[HYPERNYM], SKOS_PROPERTIES[HYPONYM])
    parts = links(SKOS_PROPERTIES[MERONYM], SKOS_PROPERTIES[HOLONYM])
    # A part's whole is also its skos:broader.
    kinds = {(x, y) for x, y in broader if (y, x) not in parts}
    kinds |= links(f"{ISO_THES}broaderGeneric", f"{ISO_THES}narrowerGeneric")
    pairs = [(x, y, HYPERNYM) for x, y in kinds] + [(x, y, MERONYM) for x, y in parts]
    names = {name for ranked in labels.values() for _, name in ranked} | set(
        map(str, graph.objects(None, SKOS.altLabel))
    )
    return Vocabulary(sorted(names), sorted(pairs))
