import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.manuals import MANUALS, OUTLINE
from tests.support.reading import links, outline, read, read_document

WITH_TABLES = [name for name in MANUALS if name != "a.txt"]


@pytest.mark.parametrize("name", MANUALS)
def test_each_format_gives_the_same_outline(write, name):
    path = write(name, MANUALS[name])
    assert outline(path) == (OUTLINE if name in WITH_TABLES else OUTLINE[:9])
    lead_ins = links(path, "lead_in")
    assert lead_ins["gear pumps"] == ["rotary pumps"] and lead_ins["piston pumps"] == [OUTLINE[1][2]]
    assert links(path, "term") == {"A rotor that moves the fluid.": ["impeller"]}
    assert links(path, "heading")["impeller"] == ["Glossary"] and links(path, "heading")["Glossary"] == ["Pumps"]


@pytest.mark.parametrize("name", WITH_TABLES)
def test_a_cell_has_its_headers_and_bold_text_is_known(write, name):
    document = read_document(write(name, MANUALS[name]))
    iron = document.blocks[-1]
    assert (iron.table_row, iron.table_column, iron.table_block) == (3, 2, 10)
    assert iron.links == {
        "column_header": ["Metal"],
        "row_header": ["casing"],
        "heading": ["Glossary"],
        "lead_in": ["Parts and their metals"],
    }
    assert ("bold", "pump") in document.spans


def test_cells_that_span_keep_their_columns(write):
    path = write(
        "a.html",
        "<table><tr><th colspan=3>Metals<tr><th rowspan=2>Part<th colspan=2>Made of<tr><th>now<th>once"
        "<tr><td rowspan=2>shaft<td>steel<td>wood<tr><td>alloy<td><ul><li>bone</ul></table>",
    )
    assert outline(path)[0] == ("caption", 0, "Metals")
    assert links(path, "column_header")["bone"] == ["Made of", "once"]
    assert links(path, "column_header")["alloy"] == ["Made of", "now"]
    assert links(path, "row_header")["alloy"] == ["shaft"]


def test_terms_may_share_a_definition_of_several_paragraphs(write):
    path = write("a.html", "<dl><dt>tap<dt>faucet<dd><p>A valve.<p>It drips.<dt>hose<dd>A tube.</dl>")
    assert links(path, "term") == {"A valve.": ["tap", "faucet"], "It drips.": ["tap", "faucet"], "A tube.": ["hose"]}


@given(st.lists(st.integers(1, 4), min_size=1, max_size=12), st.sampled_from(["a.txt", "a.md"]))
def test_an_items_lead_in_is_the_last_shallower_one(tmp_path_factory, wanted, name):
    depths = [1]
    for depth in wanted:
        depths.append(min(depth, depths[-1] + 1))
    text = "Kinds:\n" + "".join(f"{'  ' * (depth - 1)}- item{at}\n" for at, depth in enumerate(depths))
    (path := tmp_path_factory.mktemp("list") / name).write_text(text)
    assert [depth for _, depth, _ in outline(path)] == [0, *depths]
    assert links(path, "lead_in") == {
        f"item{at}": [next((f"item{i}" for i in reversed(range(at)) if depths[i] < depth), "Kinds:")]
        for at, depth in enumerate(depths)
    }


def test_a_number_starts_an_item_only_in_a_sequence(write):
    text = "Steps:\n1. Open it.\na) Gently.\nb) Fully.\n2. Shut it.\n\nA. Lincoln was a lawyer.\n7. Mai is a date.\n"
    assert outline(write("a.txt", text)) == [
        ("paragraph", 0, "Steps:"),
        *[("item", depth, text) for depth, text in ((1, "Open it."), (2, "Gently."), (2, "Fully."), (1, "Shut it."))],
        ("paragraph", 0, "A. Lincoln was a lawyer."),
        ("paragraph", 0, "7. Mai is a date."),
    ]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Gate valve: a valve that slides.", ["Gate valve"]),
        ("Seal: A ring of rubber.", ["Seal"]),
        ("Head - Height of water.\nFlow - Volume in a time.", ["Head", "Flow"]),
        ("- Net head (NH): What is left.", ["Net head (NH)"]),
        ("Note: the pump is hot.", []),
        ("There are two kinds: big and small.", []),
        ("Roots: The Saga is a novel.", []),
        ("It starts at 10:30 sharp.", []),
    ],
)
def test_a_term_before_a_colon_or_a_dash(write, text, terms):
    assert read_document(write("a.txt", text)).spans == [("term", term) for term in terms]


def test_a_wrapped_glossary_keeps_its_entries_apart(write):
    entries = ["Pump: a machine that moves a fluid from one\nplace to another, which is often far higher."] * 2
    assert read(write("a.txt", "\n".join(entries))) == [entry.replace("\n", " ") for entry in entries]


def test_one_records_heading_is_not_that_of_the_next(write):
    path = write("a.jsonl", '{"text": "# Pumps\\nOne is here."}\n{"text": "Two is there."}\n')
    assert links(path, "heading") == {"One is here.": ["Pumps"]}


def test_initials_in_the_order_of_the_alphabet_are_no_list(write):
    lines = ["A. niger is a fungus.", "B. subtilis is a bacterium.", "Pick one:"]
    assert read(write("a.txt", "\n".join([*lines, "A. salt", "B. sugar"]))) == [*lines, "salt", "sugar"]


def test_a_sentence_goes_on_over_a_typed_page_break(write):
    start = (
        "A pump is a machine that moves a fluid from one place\nto another place, which is often far higher than the"
    )
    page_break = "\n\n\nAuthor      Draft      [Page 1]\n\f\nRFC 0      Pumps      May\n\n"
    assert read(write("a.txt", f"{start}{page_break}first.\n")) == [start.replace("\n", " ") + " first."]
