PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install -qq --disable-pip-version-check --editable

.PHONY: adjudicate collect deliver doctor replay serve status install test lint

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
