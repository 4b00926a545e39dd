PYTHON ?= python3
INPUT ?=
OUT ?= out
OPTIONS ?=
BIN := .venv/bin

.PHONY: score lexicon bench tagger install install-dev install-torch generate experiments test lint

install: .venv/.installed
	$(BIN)/monogen setup

install-dev: install .venv/.installed-dev

# The extras that bring torch. Their tests are skipped without them.
install-torch: install .venv/.installed-torch

.venv/.installed: setup.cfg pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[serve]'
	touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install --quiet --editable '.[dev,dask]'
	touch $@

.venv/.installed-torch: .venv/.installed
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable '.[train,depccg]' 'sentence-transformers>=6.3' accelerate lm-eval inspect-ai
	touch $@

generate: install
	$(BIN)/monogen generate $(INPUT) -o "$(OUT)" $(OPTIONS)

# Needs the public data that docs/experiments.md lists: make experiments MONOGEN_CORPORA=DIR
experiments: install-torch
	$(BIN)/python -m benchmarks.experiments $(OPTIONS)

# Needs the public data that docs/parser.md lists: make tagger MONOGEN_CORPORA=DIR
tagger: install-torch
	$(BIN)/python -m training.tagger "$(MONOGEN_CORPORA)" $(OPTIONS)

# Recounts resources/lexicon/ from the public corpora: make lexicon MONOGEN_CORPORA=DIR
lexicon: install-dev
	$(BIN)/python -m training.lexicon "$(MONOGEN_CORPORA)"

# Learns the score of pairs again from training/score/judgements.jsonl: make score MONOGEN_CORPORA=DIR
score: install-dev
	$(BIN)/python -m training.score "$(MONOGEN_CORPORA)" $(OPTIONS)

test: install-dev
	$(BIN)/python -m pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

lint: install-dev install-torch
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs the public data that docs/speed.md lists: make bench MONOGEN_CORPORA=DIR
bench: install-dev
	$(BIN)/python -m compileall -q monogen benchmarks
	$(BIN)/python -m benchmarks.speed $(OPTIONS)
