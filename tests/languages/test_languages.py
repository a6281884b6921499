import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields

import pytest

from relsim import Project
from relsim.languages import Grammar, language, languages, reader_words
from relsim.warehouse.files import PACKAGE, SQL
from tests.conftest import ROOT
from tests.support.parses import conllu
from tests.support.sql import lookup_table

GERMAN = [
    "Wale:wal/NOUN/3/nsubj sind:sein/AUX/3/cop Tiere:tier/NOUN/0/root",
    "Wale:wal/NOUN/4/nsubj sind:sein/AUX/4/cop nicht/PART/4/advmod Fische:fisch/NOUN/0/root",
]


def test_english_has_every_entry_and_all_words_are_in_lower_case():
    assert all(getattr(language("en").grammar, field.name) for field in fields(Grammar))
    for each in languages():
        words = str([*vars(each.grammar).values(), *vars(each.readers).values(), each.general_words, each.vague_nouns])
        assert words == words.lower()


def test_a_language_adds_to_the_grammar_of_its_base_and_takes_nothing_else():
    assert {"not", "不"} <= set(language("zh").grammar.negations) and "不" not in language("en").grammar.negations
    assert language("de").grammar == language(None).grammar and language("de").spacy_model is None
    assert {("other", False), ("kind", True)} <= set(lookup_table("general_words", "en").rows())
    assert lookup_table("general_words", "de").is_empty() and reader_words().page_words == ["page"]


def test_regular_plurals_find_a_noun_that_the_corpus_has_in_the_singular(project, write):
    project.run(write("a.conllu", conllu("fly/NOUN/0/ROOT box/NOUN/1/conj toy/NOUN/2/conj")))
    assert set(project.sql("from spellings")["spelling"]) == {"fly", "flies", "box", "boxes", "toy", "toys"}


@pytest.mark.parametrize(("negations", "kinds"), [('["nicht"]', {"tier"}), ("[]", {"tier", "fisch"})])
def test_a_new_language_needs_only_a_folder(tmp_path, write, negations, kinds):
    for name in ("relsim", "sql", "migrations"):
        shutil.copytree(ROOT / name, tmp_path / "copy" / name)
    write("copy/relsim/languages/de/language.toml", f"[grammar]\nnegations = {negations}\n")
    write("copy/relsim/languages/de/seeds.tsv", "is-a\tX sind Y\n")
    command = [sys.executable, "-m", "relsim", "run", write("a.conllu", conllu(*GERMAN)), "--language", "de"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "copy")}, check=True)
    with Project(tmp_path / "relsim.duckdb")._open() as warehouse:
        assert set(warehouse.table("relations", relation="hypernym")["y"]) == kinds


def test_no_code_names_a_language():
    code = [*PACKAGE.rglob("*.py"), *SQL.rglob("*.sql")]
    naming = {
        file.name for file in code if re.search(r"""(?<!lang=)["'](en|zh)["']""", file.read_text(encoding="utf-8"))
    }
    assert naming == {"__init__.py"}
