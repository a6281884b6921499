import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim import Project
from relsim.resources import Resources
from relsim.stages import builtin, judging
from relsim.text import pieces
from relsim.warehouse import build
from tests.parses import conllu, farm
from tests.views import views

# The same text as the farm's first sentence, parsed another way, and a term of two words.
OTHER_PARSE = "animals/NOUN/4/nsubj such/ADJ/3/amod as/ADP/4/prep cats/NOUN/0/ROOT"
PHRASES = [f"{verb}/VERB/0/ROOT farm/NOUN/3/compound cats/NOUN/1/dobj" for verb in ("feed", "see")]
CORPORA = st.permutations([*farm()[:40], OTHER_PARSE, *PHRASES])


def exports(project, folder):
    writers = {
        **{"a.ttl": project.export_skos, "a.graphml": project.export_graphml, "a.csv": project.export_relations},
        **{"review.csv": project.export_review, "a.vec": project.export_vectors, "a.dt": project.export_thesaurus},
        **{"a.svmlight": project.export_matrix},
    }
    for name, export in writers.items():
        export(folder / name)
    return {name: (folder / name).read_bytes() for name in writers}


def two_files(folder, sentences, cut):
    (folder / "a.conllu").write_text(conllu(*sentences[:cut]))
    (folder / "b.conllu").write_text(conllu(*sentences[cut:]))
    return folder / "a.conllu", folder / "b.conllu"


@settings(max_examples=2)
@given(CORPORA, st.integers(1, 40), st.integers(1, 3), st.sampled_from(["1GB", "3GB"]))
def test_a_then_b_equals_both_whatever_the_order_workers_and_memory(tmp_path_factory, sentences, cut, workers, memory):
    folder = tmp_path_factory.mktemp("order")
    a, b = two_files(folder, sentences, cut)
    together, apart = Project(folder / "1.duckdb"), Project(folder / "2.duckdb", workers=workers, memory=memory)
    together.run([a, b])
    apart.run(b)
    apart.run(a)
    assert views(apart) == views(together) and exports(apart, folder) == exports(together, folder)


@settings(max_examples=2)
@given(CORPORA, st.integers(1, 40))
def test_a_twice_equals_a_and_removing_b_restores_a(tmp_path_factory, sentences, cut):
    folder = tmp_path_factory.mktemp("twice")
    a, b = two_files(folder, sentences, cut)
    project = Project(folder / "1.duckdb")
    project.run(a)
    alone = views(project)
    project.run([a, a])
    assert views(project) == alone
    project.run(b)
    assert views(project) != alone
    project.remove(b)
    project.build()
    assert views(project) == alone


def test_workers_and_threads_give_the_result_of_one(tmp_path, write, example_paragraphs, monkeypatch):
    """With the network and the corrector at work, as in a large corpus."""
    text, labels = write("a.txt", "\n".join(example_paragraphs)), write("a.tsv", [("guitar", "neck", "mero")])
    script = f"""
from relsim import Project
from relsim.stages import builtin
builtin._SMALL_CORPUS = (1, 2)
project = Project({str(tmp_path / "1.duckdb")!r}, workers=1)
project.run({str(text)!r}), project.labels({str(labels)!r}), project.train()
"""
    one_thread = dict.fromkeys(["OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"], "1")
    subprocess.run([sys.executable, "-c", script], env=os.environ | one_thread, check=True)
    monkeypatch.setitem(pieces.PIECE_SIZES, "text", 4000)
    monkeypatch.setattr(builtin, "_SMALL_CORPUS", (1, 2))
    monkeypatch.setattr(judging, "_PAIRS_AT_ONCE", 100)
    project = Project(tmp_path / "2.duckdb", workers=3)
    project.run(text)
    project.labels(labels)
    project.train()
    assert views(project) == views(Project(tmp_path / "1.duckdb"))

    stored = project.sql("select x, y, relation, score from predictions where label is null order by all")[::7]
    with project._open(write=True) as warehouse:
        warehouse.execute("delete from pair_scores")
    assert project.predict(stored).equals(stored)
    assert project.predict(stored[3]).row(0) == stored.row(3)


@pytest.mark.parametrize("count", [1, 10])
def test_a_few_sentences_give_short_sound_lists(relsim, write, example_paragraphs, count, tmp_path):
    text = ". ".join(" ".join(example_paragraphs[:5]).split(". ")[:count]) + "."
    assert "corpus is small" in relsim("run", write("a.txt", text)).stderr
    found = views(Project(tmp_path / "relsim.duckdb"))
    assert not [row for rows in found.values() for row in rows if any(cell != cell for cell in row)]
    assert not [row for name in ("thesaurus", "similarities", "relations") for row in found[name] if row[0] == row[1]]


def test_a_table_built_in_slices_is_the_same(built_farm, project, write, monkeypatch):
    for name in ("_BYTES_PER_GROUPED_ROW", "_BYTES_PER_SORTED_ROW"):
        monkeypatch.setattr(build, name, Resources().database_memory // 20)
    cuts, slices = [], build._slices
    monkeypatch.setattr(build, "_slices", lambda *given: cuts.append(slices(*given)) or cuts[-1])
    project.run(write("a.conllu", conllu(*farm())))
    assert sum(len(parts) > 2 for parts in cuts) == 2
    assert views(project, ("sentences", "occurrences")) == views(built_farm, ("sentences", "occurrences"))
