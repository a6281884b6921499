from tests.support.sql import case, table

SOURCES = table("source_id path complete format", (1, "b", True, None), (2, "a", True, "pdf"), (3, "0", False, "text"))
STORED = table(
    "parse_id source_id line sentence_id parse_key text",
    (1, 1, 4, 70, 5, "short"),
    (2, 2, 9, 70, 6, "short"),
    (3, 1, 5, 71, 1, "x" * 80),
    (4, 3, 1, 70, 0, "short"),
)
PARSES = table("parse_id sentence_id source_id ordinal", (1, 70, 2, 2), (3, 71, 1, 1))

test_parses = case("parses", PARSES, sources=SOURCES, stored_sentences=STORED)

test_sentences = case(
    "sentences",
    table("sentence_id source text", (70, "a", "short"), (71, "b", "x" * 80)),
    parses=PARSES,
    sources=SOURCES,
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

test_omissions = case(
    "omissions",
    table("source reason page", ("a", "a scan", 3)),
    sources=SOURCES,
    stored_omissions=table("source_id reason page", (2, "a scan", 3), (3, "a scan", 1)),
)

TEXTS = {1: ["Tools"], 2: ["Look.", "Two kinds:"], 3: ["Awl: a spike.", "It is old."], 4: ["tap"], 5: ["cock"]}
TEXTS |= {6: ["A valve."], 7: ["Use"], 8: ["hose"], 9: ["watering"]}
IN_BLOCKS = [(block, text) for block, texts in TEXTS.items() for text in texts]
LAYOUT = {
    "sources": SOURCES,
    "stored_sentences": table(
        "parse_id source_id line sentence_id block text",
        *((at, 1, at, 100 + at, *row) for at, row in enumerate(IN_BLOCKS, 1)),
        (20, 3, 1, 1, 1, "Unfinished."),
        (21, 2, 1, 1, None, "Parsed already."),
    ),
    "stored_blocks": table(
        "source_id block kind depth table_block table_row table_column",
        *((1, block, "any", 0, None, None, None) for block in range(1, 9)),
        (1, 9, "cell", 0, 7, 2, 2),
        (3, 1, "any", 0, None, None, None),
    ),
    "stored_links": table(
        "source_id block role other",
        *[(1, 3, "heading", 1), (1, 3, "lead_in", 2), (1, 6, "term", 4), (1, 6, "term", 5)],
        *[(1, 9, "column_header", 7), (1, 9, "row_header", 8), (3, 1, "heading", 1)],
    ),
    "stored_spans": table(
        "parse_id kind start text", (4, "term", 1, "Awl"), (4, "bold", 8, "spike"), (4, "bold", 1, "Awl")
    ),
}
test_blocks = case(
    "blocks",
    table(
        "block position sentence_id heading lead_in term definition row_header column_header bold::varchar",
        *[
            (block, 1, id, *[None] * 6, "[]")
            for block, id in ((1, 101), (2, 102), (4, 106), (5, 107), (7, 109), (8, 110))
        ],
        (2, 2, 103, *[None] * 6, "[]"),
        (3, 1, 104, "Tools", "Two kinds:", "Awl", "a spike.", None, None, "[Awl, spike]"),
        (3, 2, 105, "Tools", "Two kinds:", "Awl", "It is old.", None, None, "[]"),
        (6, 1, 108, None, None, "tap / cock", "A valve.", None, None, "[]"),
        (9, 1, 111, None, None, None, None, "hose", "Use", "[]"),
    ),
    **LAYOUT,
)
