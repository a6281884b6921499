"""Freeze a database as a release writes it: python -m tests.warehouse.released.freeze CHECKOUT_OF_THE_RELEASE

It holds the farm corpus and a little of all that a user can give. A frozen file is never written again.
"""

import lzma
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.parses import conllu, farm

HERE = Path(__file__).resolve().parent


FOLDER = Path("/tmp/farm")  # The database remembers where its files were.
FILES = {
    "farm.conllu": conllu(*farm()),
    "labels.tsv": "cat\tfarmer\towner\nanimal\tyeti\thyponym\ncat\tpig\tsibling\n",
    "seeds.tsv": "hypernym\tY such as X\nmeronym\tX has a Y\nsibling\tX or Y\n",
    "pairs.tsv": "cat\tdog\tsibling\ncow\tpig\tsibling\n",
    "thesaurus.tsv": "farmer#NN\tcat#NN\t3\n",
    "terms.txt": "farm cat\n",
    "stop.txt": "rarely\n",
    "review.csv": "x,y,relation,decision\nsaw,tool,hypernym,reject\ndog,animal,hypernym,accept\n",
}
# The first format that has each command.
COMMANDS = [
    (3, "run farm.conllu"),
    (3, "set neighbours_per_word 7"),
    (3, "labels labels.tsv"),
    (3, "thesaurus thesaurus.tsv"),
    (6, "seeds seeds.tsv"),
    (6, "terms terms.txt --stop stop.txt"),
    (6, "labels review.csv"),
    (3, "build"),
    (3, "bootstrap pairs.tsv"),
]

checkout = Path(sys.argv[1]).resolve()
format = len(list((checkout / "migrations").glob("*.sql")))
FOLDER.mkdir()
for name, text in FILES.items():
    (FOLDER / name).write_text(text)
for command in (command for first, command in COMMANDS if first <= format):
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    subprocess.run([sys.executable, "-m", "relsim", *command.split()], cwd=FOLDER, env=environment, check=True)
with (HERE / f"format{format}.duckdb.xz").open("xb") as frozen:
    frozen.write(lzma.compress((FOLDER / "relsim.duckdb").read_bytes(), preset=9))
shutil.rmtree(FOLDER)
