"""The script that makes the built-in model, on the almanac and a WordNet of its words."""

import json
import shutil

import polars as pl

from relsim.languages import files_named
from tests.support.almanac import FIELDS
from training import english_model


def write_wordnet(folder):
    pointers = {word: [] for own in FIELDS for word in (own.kind, *own.members, *own.parts, *own.places)}
    for own in FIELDS:
        for member in own.members:
            pointers[member] += [("@", own.kind), *(("%p", part) for part in own.parts)]
            pointers[own.kind].append(("~", member))
    offsets = {word: f"{number:08}" for number, word in enumerate(pointers)}
    with (folder / "data.noun").open("w") as data, (folder / "index.noun").open("w") as index:
        for word, own in pointers.items():
            links = " ".join(f"{symbol} {offsets[other]} n 0000" for symbol, other in own)
            print(offsets[word], "05 n 01", word, 0, f"{len(own):03}", links, file=data)
            print(word, "n 1 0 1 0", offsets[word], file=index)


def test_it_learns_paths_and_a_network_of_the_shipped_shape(built_almanac, tmp_path, write, monkeypatch):
    write_wordnet(tmp_path)
    monkeypatch.setattr(english_model, "SAMPLE_SIZES", (1500,))
    monkeypatch.setattr(english_model, "MIN_USES", 2)
    database, held_out = tmp_path / "almanac.duckdb", write("held-out.tsv", [["crow", "bird", "hypernym"]])
    english_model.main(shutil.copy(built_almanac.path, database), tmp_path, held_out, out=tmp_path)
    made, shipped = (
        json.loads(file.read_bytes()) for file in (tmp_path / "network.json", *files_named("network.json"))
    )
    assert (made["features"], made["classes"]) == (shipped["features"], shipped["classes"])
    paths = pl.read_csv(tmp_path / "paths.tsv", separator="\t", quote_char=None).drop_nulls()
    assert "such_as" in " ".join(paths.filter(pl.col("weight") > 0, relation="hypernym")["feature"])
