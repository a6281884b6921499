from math import log, log2

from tests.support.sql import case, table

test_phrase_forms = case(
    "phrase_forms",
    table(
        "form_id word written lemma may_modify may_head word_count is_verbal",
        (1, "rolls", "rolls", "roll", True, True, 3, False),
        (2, "roll", "roll", "roll", True, False, 9, True),
        (3, "roll", "roll", "roll", True, True, 9, True),
        (4, "dna", "DNA", "DNA", True, True, 1, False),
        (5, "large", "large", "large", False, False, 1, False),
        (6, "kinds", "kinds", "kind", True, False, 1, False),
        (7, "is", "is", "be", False, False, 1, False),
    ),
    form_lemmas=table(
        "form_id word pos term n",
        *[(1, "Rolls", "NOUN", "roll", 3), (2, "Roll", "VERB", "roll", 2), (3, "roll", "NOUN", "roll", 7)],
        *[(4, "DNA", "NOUN", "DNA", 1), (5, "large", "ADJ", "large", 1), (6, "kinds", "NOUN", "kind", 1)],
        (7, "is", "AUX", None, 1),
    ),
    forms=table("form_id lemma", *[(i, "be") for i in range(1, 8)]),
    general_words=table("word is_vague", ("large", False), ("kind", True)),
)

FORMS = table(
    "form_id word written lemma pos may_modify may_head word_count is_verbal",
    (1, "olive", "olive", "olive", "NOUN", True, True, 4, False),
    (2, "oils", "oils", "oil", "NOUN", True, True, 10, False),
    (3, "warm", "warm", "warm", "ADJ", True, False, 50, False),
    (4, "roll", "roll", "roll", "NOUN", True, True, 2, True),
)

test_phrase_words = case(
    "phrase_words",
    table("parse_id position dep lemma", (1, 1, "dobj", "oil")),
    stored_tokens=table("parse_id position form_id head dep", (1, 1, 2, 0, "obj"), (2, 1, 1, 0, "obj")),
    parses=table("parse_id", (1,)),
    phrase_forms=FORMS,
    label_names=table("dep name", ("obj", "dobj")),
)

test_phrase_places = case(
    "phrase_places",
    table(
        "parse_id key_text phrase",
        (1, "olive oil", "olive oil"),
        (2, "olive oil", "olive-oil"),
        (4, "roll oil", "roll oil"),
    ),
    noun_phrases=table(
        "parse_id start position modifiers first_form_id form_id is_whole is_named",
        *[(1, 1, 2, "olive ", 1, 2, True, False), (2, 1, 3, "olive-", 1, 2, True, False)],
        *[(3, 1, 2, "warm ", 3, 2, True, False), (4, 1, 2, "roll ", 4, 2, True, True)],
    ),
    phrase_forms=FORMS,
)

PLACE_COLUMNS = "parse_id start position key_text phrase first_form_id form_id is_whole is_named"


def places(phrase, first_form, count, start=2, is_whole=True):
    return [(1, start, start + 1, phrase.replace("-", " "), phrase, first_form, 2, is_whole, False)] * count


# Of 1,000 tokens, 10 are "oil". "Warm oil" is too loose, "Roll oil" is an order, and "snake oil" is stopped.
test_phrases = case(
    "phrases",
    table(
        "phrase head n association termhood is_term",
        ("olive oil", "oil", 4, log(4 * 1000 / (4 * 10)) / log(1001 / 4), 3 * log2(3), True),
        ("warm oil", "oil", 2, log(2 * 1000 / (50 * 10)) / log(1001 / 2), 2 * log2(3), False),
        ("roll oil", "oil", 2, log(2 * 1000 / (2 * 10)) / log(1001 / 2), 2 * log2(3), False),
    ),
    form_lemmas=table("term pos n", ("oil", "NOUN", 10), (None, "DET", 990)),
    phrase_forms=FORMS,
    stop_words=table("word", ("snake",)),
    phrase_places=table(
        PLACE_COLUMNS,
        *places("olive oil", 1, 2) + places("olive-oil", 1, 1) + places("olive oil", 1, 1, is_whole=False),
        *places("warm oil", 3, 2) + places("roll oil", 4, 2, start=1) + places("snake oil", 1, 3),
    ),
)

test_stop_words = case(
    "stop_words",
    table("word", ("low fat oils",), ("low fat oil",), ("warm",)),
    term_list=table("term is_stop", ("Low-fat Oils", True), ("warm", True), ("olive", False)),
    phrase_forms=FORMS,
)

SPANS = table(
    "parse_id start position stop term form_id is_listed",
    (1, 1, 3, 3, "virgin olive oil", 2, False),
    (2, 2, 3, 3, "olive oil", 2, True),
    (3, 1, 2, 2, "rare oil", 2, False),
)

# The longer of two phrases wins, a listed term beats a longer phrase, and a named phrase needs no second use.
test_term_spans = case(
    "term_spans",
    SPANS,
    phrases=table(
        "key_text phrase is_term is_named",
        *[(name, name, True, False) for name in ("olive oil", "virgin olive oil")],
        *[("rare oil", "rare oil", False, True), ("warm oil", "warm oil", False, False)],
    ),
    phrase_places=table(
        "parse_id start position key_text form_id is_whole is_named",
        *[(1, 1, 3, "virgin olive oil", 2, True, False), (1, 2, 3, "olive oil", 2, False, False)],
        *[(2, 1, 3, "virgin olive oil", 2, True, False), (3, 1, 2, "rare oil", 2, True, True)],
        (4, 1, 2, "warm oil", 2, True, False),
    ),
    listed_places=table("parse_id start position stop key phrase form_id", (2, 2, 3, 3, "olive oil ", "olive oil", 2)),
)

TERMS = table(
    "term_id term pos",
    *[(i, term, "NOUN") for i, term in enumerate(["oil", "olive oil", "rare oil", "virgin olive oil"], 1)],
    (5, "oil", "VERB"),
)

test_folded_tokens = case(
    "folded_tokens",
    table(
        "parse_id position start term_id", (1, 1, 1, None), (1, 2, 1, None), (1, 3, 1, 4), (2, 2, 2, None), (2, 3, 2, 2)
    ),
    term_spans=(SPANS[0], SPANS[1][:2]),
    terms=TERMS,
)

PHRASES = table(
    "phrase head is_term association termhood",
    ("virgin olive oil", "oil", True, 0.5, 7.0),
    ("rare oil", "oil", False, 0.2, 1.0),
)

test_term_heads = case(
    "term_heads",
    table("term_id head_id is_established example", (2, 1, True, 20), (3, 1, False, 30), (4, 1, True, 10)),
    term_spans=SPANS,
    phrase_forms=FORMS,
    parses=table("parse_id ordinal", (1, 10), (2, 20), (3, 30)),
    terms=TERMS,
    phrases=PHRASES,
)

test_multiword_terms = case(
    "multiword_terms",
    table(
        "term n score origin",
        ("olive oil", 1, None, "list"),
        ("rare oil", 1, 0.2, "corpus"),
        ("virgin olive oil", 1, 1.5, "corpus"),
    ),
    term_spans=SPANS,
    phrases=PHRASES,
)

test_term_variants = case(
    "term_variants",
    table("term variant", ("oil", "oils"), ("olive oil", "olive oils"), ("olive oil", "olive-oil")),
    form_terms=table("form_id term_id", (2, 1), (3, 5)),
    phrase_forms=FORMS,
    terms=TERMS,
    term_spans=(SPANS[0], SPANS[1][1:2]),
    phrases=table("key_text phrase", ("olive oil", "olive oil")),
    phrase_places=table(PLACE_COLUMNS, *places("olive oil", 1, 1), *places("olive-oil", 1, 1)),
)
