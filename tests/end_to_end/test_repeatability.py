import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter

import duckdb
import pytest

from relsim import Project
from relsim.readers import shards as pieces
from relsim.resources import Resources
from relsim.warehouse.connection import Warehouse
from tests.support.parses import conllu, farm
from tests.support.views import QUADRATIC, views

# The same text as the farm's first sentence, parsed another way, and a term of two words.
OTHER_PARSE = "animals/NOUN/4/nsubj such/ADJ/3/amod as/ADP/4/prep cats/NOUN/0/ROOT"
PHRASES = [f"{verb}/VERB/0/ROOT farm/NOUN/3/compound cats/NOUN/1/dobj" for verb in ("feed", "see")]
SENTENCES = [*farm()[:40], OTHER_PARSE, *PHRASES]


def exports(project, folder):
    writers = {
        **{"a.ttl": project.export_skos, "a.graphml": project.export_graphml, "a.csv": project.export_relations},
        **{"review.csv": project.export_review, "a.vec": project.export_vectors, "a.dt": project.export_thesaurus},
        **{"a.svmlight": project.export_matrix},
    }
    for name, export in writers.items():
        export(folder / name)
    return {name: (folder / name).read_bytes() for name in writers}


def two_files(folder, cut):
    sentences = random.Random(cut).sample(SENTENCES, len(SENTENCES))
    (folder / "a.conllu").write_text(conllu(*sentences[:cut]))
    (folder / "b.conllu").write_text(conllu(*sentences[cut:]))
    return folder / "a.conllu", folder / "b.conllu"


@pytest.mark.parametrize(("cut", "workers", "memory"), [(1, 1, "1GB"), (20, 3, "3GB"), (42, 2, "1GB")])
def test_a_then_b_equals_both_whatever_the_order_workers_and_memory(tmp_path, cut, workers, memory):
    a, b = two_files(tmp_path, cut)
    together, apart = Project(tmp_path / "1.duckdb"), Project(tmp_path / "2.duckdb", workers=workers, memory=memory)
    together.run([a, b])
    apart.run(b)
    apart.run(a)
    assert views(apart) == views(together) and exports(apart, tmp_path) == exports(together, tmp_path)


@pytest.mark.parametrize("cut", [1, 30])
def test_a_twice_equals_a_and_removing_b_restores_a(project, tmp_path, cut):
    a, b = two_files(tmp_path, cut)
    project.run(a)
    alone = views(project)
    project.run([a, a])
    assert views(project) == alone
    project.run(b)
    assert views(project) != alone
    project.remove(b)
    project.build()
    assert views(project) == alone


def test_workers_parse_what_one_process_does(tmp_path, write, example_paragraphs, monkeypatch):
    text = write("a.txt", "\n".join(example_paragraphs))
    alone, shared = Project(tmp_path / "1.duckdb", workers=1), Project(tmp_path / "2.duckdb", workers=3)
    alone.ingest(text)
    monkeypatch.setitem(pieces.PIECE_SIZES, "text", 4000)
    shared.ingest(text)
    for view in ("tokens", "occurrences"):
        assert shared.sql(f"from {view} order by all").equals(alone.sql(f"from {view} order by all"))


def test_threads_give_the_result_of_one_with_the_network_and_labels_at_work(built_almanac, tmp_path, write):
    labels = write("a.tsv", [("heron", "wing", "mero"), ("crow", "sky", "habitat")])
    script = "import sys, relsim; p = relsim.Project(workers=1); p.run(sys.argv[1]); p.labels(sys.argv[2]); p.train()"
    one_thread = dict.fromkeys(["OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"], "1")
    command = [sys.executable, "-c", script, built_almanac.path.with_suffix(".conllu"), labels]
    subprocess.run(command, env=os.environ | one_thread, cwd=tmp_path, check=True)
    project = Project(shutil.copy(built_almanac.path, tmp_path), workers=3)
    project.labels(labels)
    project.train()
    assert views(project, QUADRATIC) == views(Project(tmp_path / "relsim.duckdb"), QUADRATIC)

    stored = project.sql("select x, y, relation, score from predictions where label is null order by all")[::7]
    with duckdb.connect(project.path) as plain:
        plain.execute("delete from pair_scores")
    assert len(stored) > 100 and project.predict(stored).equals(stored)
    assert project.predict(stored[3]).row(0) == stored.row(3)


@pytest.mark.parametrize("count", [1, 10])
def test_a_few_sentences_give_short_sound_lists(relsim, write, example_paragraphs, count, tmp_path):
    text = ". ".join(" ".join(example_paragraphs[:5]).split(". ")[:count]) + "."
    assert "corpus is small" in relsim("run", write("a.txt", text)).stderr
    found = views(Project(tmp_path / "relsim.duckdb"))
    assert not [row for rows in found.values() for row in rows if any(cell != cell for cell in row)]
    assert not [row for name in ("thesaurus", "similarities", "relations") for row in found[name] if row[0] == row[1]]


def test_a_table_built_in_partitions_is_the_same(built_farm, project, monkeypatch):
    inserts, execute = Counter(), Warehouse.execute

    def counted(warehouse, sql, /, **values):
        inserts.update(re.findall(r'^insert into "(\w+)" with', sql))
        execute(warehouse, sql, **values)

    monkeypatch.setattr(Warehouse, "execute", counted)
    monkeypatch.setattr(Resources, "rows_in_memory", lambda self, bytes_per_row: 20)
    project.run(built_farm.path.with_suffix(".conllu"))
    assert len(inserts) == 2 and min(inserts.values()) > 2
    assert views(project) == views(built_farm)
