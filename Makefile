PYTHON ?= python3
BIN := .venv/bin

.PHONY: adjudicate collect deliver status replay install test lint

adjudicate: install
	@$(BIN)/adjudicator adjudicate $(if $(filter-out 0 no false,$(FORCE)),--force)

collect deliver status replay: install
	@$(BIN)/adjudicator $@

install: .venv/.installed

test: .venv/.installed-test
	$(BIN)/pytest -q -n auto

lint: .venv/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: setup.cfg | $(BIN)/pip
	@echo "Installing adjudicator into .venv ..."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-%: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/.installed
