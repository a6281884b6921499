import pytest

# "The cats have a tail ." with TreeTagger's tags and the labels of PukWaC's parser.
TOKENS = [
    ("The", "the", "DT", 2, "NMOD"),
    ("cats", "cat", "NNS", 3, "SBJ"),
    ("have", "have", "VHP", 0, "ROOT"),
    ("a", "<unknown>", "DT", 5, "NMOD"),
    ("tail", "tail", "NN", 3, "OBJ"),
    ("#", "#", "#", 3, "P"),
    ("<", "<", "SYM", 3, "P"),
]
VERTICAL = "".join(
    f"{w}\t{lemma}\t{tag}\t{i}\t{head}\t{dep}\n" for i, (w, lemma, tag, head, dep) in enumerate(TOKENS, 1)
)
CONLL_X = "".join(
    f"{i}\t{w}\t{lemma}\t{tag[0]}?\t{tag}\t_\t{head}\t{dep}\t_\t_\n"
    for i, (w, lemma, tag, head, dep) in enumerate(TOKENS, 1)
)
WACKY = f'<text id="ukwac:http://a.example/?x=1">\n<s>\n{VERTICAL}</s>\n<s>\n{VERTICAL}</s>\n</text>\n'


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.vrt", WACKY),
        ("ukwac1.xml", WACKY),
        ("a.conllx", f"{CONLL_X}\n{CONLL_X}"),
        ("a.txt", f"{CONLL_X}\n{CONLL_X}"),
    ],
)
def test_parsed_formats_give_relations_as_they_are(project, write, name, text):
    project.run(write(f"texts/{name}", text).parent)
    assert project.sql("select lemma, pos, head from tokens order by position").rows() == [
        *[("the", "DET", 2), ("cat", "NOUN", 3), ("have", "VERB", 0), ("a", "DET", 5), ("tail", "NOUN", 3)],
        *[("#", "PUNCT", 3), ("<", "SYM", 3)],
    ]
    assert project.sql("select scheme, (select count(*) from occurrences) from sources").rows() == [("wacky", 2)]
    assert project.sql("select label from arc_counts order by 1")["label"].to_list() == ["dobj", "nsubj"]
    assert project.relations().drop("score", "inferred").rows() == [("cat", "tail", "meronym")]


def test_a_leipzig_folder_gives_its_sentences_without_their_numbers(project, write, notes):
    write("eng/eng_news-words.txt", "1\tcats\t7\n")
    write("eng/other.xml", "<a>Not a corpus.</a>\n")
    project.ingest(write("eng/eng_news-sentences.txt", "1\tCats purr.\n2\t12 dogs bark.\n").parent)
    assert sorted(project.sql("select text from sentences")["text"]) == ["12 dogs bark.", "Cats purr."]
    assert project.sql("select count(*) from skipped_files").item() == len(notes.heard) == 2
