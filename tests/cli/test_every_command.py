"""Each command once, as a process, in an order in which a user might give them."""

import json
import shlex
import subprocess
import sys

import pytest
from typer.main import get_command

from docs.make_reference import leaves
from relsim.cli import app
from tests.support.parses import ANIMALS, TOOLS, conllu, farm, farm_labels, such_as

# A command, and what its output or the file that it writes must hold.
SCRIPT = [
    ("ingest farm.conllu figs.conllu", "81 distinct sentences"),
    ("remove figs.conllu", "figs.conllu"),
    ("set topics 4", "topics is now 4"),
    ("status", "never built"),
    ("build", "step(s)"),
    ("run farm.conllu", "80 distinct sentences"),
    ("terms --stop stop.txt", "No multiword term was found"),
    ("similar cat", "dog"),
    ("senses cat", "cow, dog"),
    ("relations cat", "tail"),
    ("explain cat animal", "animals such as cats"),
    ("tree animal", "    cat"),
    ("seeds", "Y such as X"),
    ("sql 'select count(*) as n from sentences' --format json", '[{"n":80}]'),
    ("predict test.tsv --format csv", "saw,tool,hypernym"),
    ("export review review.csv", "cat is a kind of animal"),
    ("labels decided.csv --format csv", "hypernym,2,1,0.5"),
    ("precision --format csv", "hypernym,2,1,0.5"),
    ("train --format csv", "hypernym,1,"),
    ("changes --format csv", "saw,tool,hypernym,went"),
    ("export relations relations.tsv", "cat\ttail\tmeronym"),
    ("export skos a.ttl", 'skos:prefLabel "cat"@en'),
    ("export graphml a.graphml", '<edge source="cat" target="animal">'),
    ("export thesaurus a.dt", "cat#NN\tdog#NN"),
    ("export vectors a.vec", "\ncat "),
    ("export matrix m.svmlight", "\n0 "),
    ("report a.html", '"cat","animal","hypernym"'),
    ("clusters cat animal", "cat:animal"),
    ("bootstrap", "sibling"),
    ("experiment funnel all.tsv --format csv", "distinct sentences,80"),
    ("evaluate relations --train train.tsv --test test.tsv --format csv", "hypernym,1.0,1.0,1.0,8"),
    ("evaluate clusters all.tsv", "chinese whispers"),
    ("evaluate analogies questions.jsonl --format csv", "\n1.0,1.0,1,1,1.0"),
    ("evaluate similarity scores.tsv", "1.000      2        2"),
    ("evaluate ranking levels.tsv --min-count 1", "LIN98"),
    ("thesaurus a.dt", "noun entries"),
]


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("commands")
    train, test = farm_labels(ANIMALS, "animal", "tail"), farm_labels(TOOLS, "tool", "handle")
    levels = [
        (kind, "a", "b", str(i // 4), str(i), "|".join(words[i : i + 2]))
        for kind, words in (("animal", ANIMALS), ("tool", TOOLS))
        for i in range(0, 8, 2)
    ]
    tables = {"train.tsv": train, "test.tsv": test, "all.tsv": train + test, "levels.tsv": levels}
    files = {name: "".join("\t".join(row) + "\n" for row in rows) for name, rows in tables.items()} | {
        "farm.conllu": conllu(*farm()),
        "figs.conllu": conllu(such_as("fruit", "fig")),
        "stop.txt": "often\n",
        "decided.csv": "x,y,relation,decision\ncat,animal,hypernym,accept\nsaw,tool,hypernym,reject\n",
        "scores.tsv": "cat\tdog\t9\ncat\thandle\t1\n",
        "questions.jsonl": json.dumps(
            {"stem": ["cat", "tail"], "choice": [["saw", "tool"], ["dog", "tail"]], "answer": 1}
        ),
    }
    for name, text in files.items():
        (folder / name).write_text(text)

    def run(line):
        words = shlex.split(line)
        done = subprocess.run([sys.executable, "-m", "relsim", *words], cwd=folder, capture_output=True, text=True)
        written = folder / words[-1]
        is_export = words[0] in ("export", "report") and written.exists()
        return done.returncode, written.read_text(encoding="utf-8") if is_export else done.stdout + done.stderr

    return {line: run(line) for line, _ in SCRIPT}


@pytest.mark.parametrize(("line", "expected"), SCRIPT, ids=[line for line, _ in SCRIPT])
def test_a_command_succeeds_and_gives_its_result(outputs, line, expected):
    status, output = outputs[line]
    assert status == 0 and expected in output, output


def test_the_script_leaves_no_command_out():
    names = [name.strip() for name, _ in leaves(get_command(app), "")]
    assert [name for name in names if not any(f"{line} ".startswith(f"{name} ") for line, _ in SCRIPT)] == []
