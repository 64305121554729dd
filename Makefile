PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install -qq --disable-pip-version-check --editable

.PHONY: adjudicate collect deliver doctor replay serve status install test lint bench

adjudicate: install
	@$(BIN)/adjudicator adjudicate $(if $(filter-out 0 no false,$(FORCE)),--force)

collect deliver doctor replay serve status: install
	@$(BIN)/adjudicator $@

install: .venv/.installed

test: .venv/.installed-test
	$(BIN)/pytest -q -n auto

lint: .venv/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench/.installed
	@PYTHONPATH=tests .venv/bench/bin/python bench/run.py

# The peer is installed for the benchmark alone.
.venv/bench/.installed: setup.cfg | $(BIN)/pip
	$(BIN)/python -m venv .venv/bench
	.venv/bench/bin/pip install -qq --disable-pip-version-check --editable ".[test]" diplomacy==1.1.2
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"adjudicator needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

.venv/.installed: setup.cfg | $(BIN)/pip
	@echo "Installing adjudicator into .venv ..."
	@$(INSTALL) .
	@touch $@

.venv/.installed-%: setup.cfg | $(BIN)/pip
	$(INSTALL) ".[$*]"
	@touch $@ .venv/.installed
