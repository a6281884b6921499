from tests.support.sql import case, table

FORMS = table(
    "form_id word lemma pos",
    (1, "AIDS", "aid", "NOUN"),
    (2, "aids", "aid", "NOUN"),
    (3, "and", "and", "CCONJ"),
    (4, "BOILED", "boil", "VERB"),
    (5, "BEEF", "BEEF", "NOUN"),
    (6, "CPUs", "cpu", "NOUN"),
    (7, "Paris", "Paris", "PROPN"),
)
# "AIDS and aids and CPUs", "BOILED BEEF and Paris", and a copy that does not count.
TEXT = {
    "parses": table("parse_id", (1,), (2,)),
    "stored_tokens": table(
        "parse_id position form_id",
        *[(1, position, form) for position, form in enumerate([1, 3, 2, 3, 6], 1)],
        *[(2, position, form) for position, form in enumerate([4, 5, 3, 7], 1)],
        (3, 1, 5),
    ),
}
FORM_COUNTS = table("form_id n", *[(form, 3 if form == 3 else 1) for form in range(1, 8)])
LONE_CAPITALS = table("word n", ("AIDS", 1), ("CPUs", 1))

test_form_counts = case("form_counts", FORM_COUNTS, **TEXT)

test_lone_capitals = case("lone_capitals", LONE_CAPITALS, forms=FORMS, **TEXT)

test_form_lemmas = case(
    "form_lemmas",
    table("form_id term", *enumerate(["AIDS", "aid", None, "boil", "beef", "CPU", "paris"], 1)),
    forms=FORMS,
    form_counts=FORM_COUNTS,
    lone_capitals=LONE_CAPITALS,
)

test_the_corpus_corrects_a_nouns_lemma = case(
    "form_lemmas",
    table("form_id term", (1, "species"), (2, "cat"), (3, "cat"), (4, "cat")),
    forms=table(
        "form_id word lemma pos",
        (1, "species", "specie", "NOUN"),
        (2, "cats", "cat", "NOUN"),
        (3, "cat", "cat", "NOUN"),
        (4, "Cats", "cats", "NOUN"),
    ),
    form_counts=table("form_id n", (1, 500_000), (2, 500_000), (3, 20_000), (4, 1)),
    lone_capitals=table("word:varchar n"),
)

FORM_LEMMAS = table(
    "form_id word pos term n",
    (1, "Flies", "NOUN", "fly", 2),
    (2, "flies", "VERB", "fly", 3),
    (3, "fly", "VERB", "fly", 4),
    (4, "The", "DET", None, 9),
    (5, "DNA", "NOUN", "DNA", 1),
)
TERMS = table("term_id term pos n", (1, "DNA", "NOUN", 1), (2, "fly", "NOUN", 2), (3, "fly", "VERB", 7))
FORM_TERMS = table(
    "form_id word lemma pos term_id",
    (1, "flies", "fly", "NOUN", 2),
    (2, "flies", "fly", "VERB", 3),
    (3, "fly", "fly", "VERB", 3),
    (4, "the", "the", "DET", None),
    (5, "dna", "DNA", "NOUN", 1),
)
SPELLINGS = table(
    "spelling term_id pos weight",
    ("DNA", 1, "NOUN", 1 * 20 * 20),
    ("dna", 1, "NOUN", 2 * 20),
    ("dnas", 1, "NOUN", 1 * 20),
    ("flies", 2, "NOUN", 3 * 20),
    ("flies", 3, "VERB", 3),
    ("fly", 2, "NOUN", 1 * 20 * 20),
    ("fly", 3, "VERB", 5 * 20),
)

test_terms = case(
    "terms", TERMS, form_lemmas=FORM_LEMMAS, stop_words=table("word:varchar"), term_spans=table("term:varchar")
)

test_terms_gain_phrases_and_lose_stop_words = case(
    "terms",
    table("term_id term pos n", (1, "fly", "NOUN", 2), (2, "fly", "VERB", 7), (3, "fruit fly", "NOUN", 2)),
    form_lemmas=FORM_LEMMAS,
    stop_words=table("word", ("dna",)),
    term_spans=table("term", ("fruit fly",), ("fruit fly",), ("fly",)),
)

test_form_terms = case(
    "form_terms",
    FORM_TERMS,
    form_lemmas=FORM_LEMMAS,
    terms=TERMS,
    phrase_forms=table("form_id word lemma", *[row[:3] for row in FORM_TERMS[1]]),
)

test_spellings = case(
    "spellings",
    SPELLINGS,
    form_lemmas=FORM_LEMMAS,
    form_terms=FORM_TERMS,
    terms=TERMS,
    term_heads=table("term_id head_id"),
    regular_plurals=table("term_id n spelling", (1, 1, "DNAs"), (2, 2, "flies")),
)

test_a_multiword_term_is_spelled_with_any_form_of_its_noun = case(
    "spellings",
    table("spelling term_id", ("fly", 2), ("flies", 2), ("may-fly", 4), ("may fly", 4), ("may-flies", 4)),
    form_lemmas=(FORM_LEMMAS[0], FORM_LEMMAS[1][:1]),
    form_terms=(FORM_TERMS[0], FORM_TERMS[1][:1]),
    terms=table("term_id term pos n", (2, "fly", "NOUN", 2), (4, "may-fly", "NOUN", 1)),
    term_heads=table("term_id head_id", (4, 2)),
    regular_plurals=table("term_id n spelling:varchar"),
)

test_named_words = case(
    "named_words",
    table("word pos", ("cat", None), ("purr", "VERB"), ("dog", None)),
    labels=table("x y x_pos:varchar y_pos", ("cat", "purr", None, "VERB"), ("cat", "dog", None, None)),
)

test_named_terms = case(
    "named_terms",
    table("word pos term_id", ("Fly", None, 2), ("fly", "VERB", 3), ("dna", None, 1)),
    named_words=table("word pos", ("Fly", None), ("fly", "VERB"), ("dna", None), ("dna", "ADJ"), ("gnat", None)),
    spellings=SPELLINGS,
)

test_common_nouns = case(
    "common_nouns",
    table("term_id", (0,), (1,), (2,), (6,)),
    term_spans=table("term is_listed", ("c++", True), ("mp3", False)),
    terms=table(
        "term_id term pos",
        *[(i, term, "NOUN") for i, term in enumerate(["ox", "α-helix", "鱼", "x", "mp3", "a.m", "c++", "-ism"])],
        (9, "paris", "PROPN"),
    ),
)

# "The fruit flies", in which "fruit fly" is the term 9.
test_nodes = case(
    "nodes",
    table(
        "parse_id ordinal start position head dep word term_id",
        (1, 5, 1, 1, 3, "det", "the", None),
        (1, 5, 2, 3, 0, "dobj", "flies", 9),
    ),
    stored_tokens=table(
        "parse_id position form_id head dep entity",
        (1, 1, 4, 3, "det", None),
        (1, 2, 5, 3, "compound", None),
        (1, 3, 1, 0, "obj", None),
        (2, 1, 1, 0, "x", None),
    ),
    parses=table("parse_id ordinal", (1, 5)),
    form_terms=FORM_TERMS,
    label_names=table("dep name", ("obj", "dobj")),
    folded_tokens=table("parse_id position start term_id", (1, 2, 2, None), (1, 3, 2, 9)),
)

test_mentions = case(
    "mentions",
    table("parse_id start position head dep term_id", (1, 2, 3, 0, "dobj", 9)),
    nodes=table("parse_id start position head dep term_id", (1, 1, 1, 3, "det", None), (1, 2, 3, 0, "dobj", 9)),
)
