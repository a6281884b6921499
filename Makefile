PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
WORDS ?= 8000000

.PHONY: install demo test test-spark lint docs bench bench-commands english-model clean

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

demo: install
	mkdir -p build
	$(BIN)/relsim run examples/instruments --db build/demo.duckdb
	$(BIN)/relsim similar violin --limit 5 --db build/demo.duckdb
	$(BIN)/relsim explain guitar instrument --limit 3 --db build/demo.duckdb
	$(BIN)/relsim report build/demo.html --db build/demo.duckdb

test: install
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile

test-spark: install
	$(BIN)/python -m pip install --quiet --editable '.[spark]'
	$(BIN)/pytest -q -s tests/warehouse/spark/on_cluster.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/python docs/make_reference.py

# These two variables halve numpy's speed where they are set, for relsim and its peers alike.
BENCH = env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python

bench: install
	$(BENCH) -m benchmarks.speed $(or $(CORPUS),$(error Name a folder of English text: make bench CORPUS=FOLDER)) --words $(WORDS)

bench-commands: install
	$(BENCH) -m benchmarks.commands $(DB) $(PAIRS)

english-model: install
	$(BENCH) -m training.english_model $(DB) $(WORDNET) $(BLESS)

clean:
	rm -rf $(VENV) build dist
