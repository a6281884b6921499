from tests.support.sql import case, table

SOURCES = table("source_id path complete format", (1, "b", True, None), (2, "a", True, "pdf"), (3, "0", False, "text"))
STORED = table(
    "parse_id source_id line sentence_id parse_key text",
    (1, 1, 4, 70, 5, "short"),
    (2, 2, 9, 70, 6, "short"),
    (3, 1, 5, 71, 1, "x" * 80),
    (4, 3, 1, 70, 0, "short"),
)
PARSES = table("parse_id sentence_id source ordinal", (1, 70, "a", 2), (3, 71, "b", 1))

test_parses = case("parses", PARSES, sources=SOURCES, stored_sentences=STORED)

test_sentences = case(
    "sentences",
    table("sentence_id source text", (70, "a", "short"), (71, "b", "x" * 80)),
    parses=PARSES,
    stored_sentences=STORED,
)

test_occurrences = case(
    "occurrences",
    table("sentence_id source line page", (70, "b", 4, None), (70, "a", None, 9), (71, "b", 5, None)),
    sources=SOURCES,
    stored_sentences=STORED,
)

test_tokens = case(
    "tokens",
    table("sentence_id position word lemma pos tag head dep", (70, 1, "Cats", "cat", "NOUN", "NNS", 0, "ROOT")),
    parses=PARSES,
    stored_tokens=table(
        "parse_id position form_id head dep entity", (1, 1, 8, 0, "ROOT", None), (2, 1, 8, 0, "dep", None)
    ),
    forms=table("form_id word lemma pos tag", (8, "Cats", "cat", "NOUN", "NNS")),
)

test_skipped_files = case(
    "skipped_files",
    table("source reason", ("a.png", "no text")),
    stored_skips=table("path reason", ("a.png", "no text")),
)
