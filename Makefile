PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install -qq --disable-pip-version-check --editable

.PHONY: adjudicate collect deliver doctor replay serve status sample install test lint bench

adjudicate: install
	@$(BIN)/adjudicator adjudicate $(if $(filter-out 0 no false,$(FORCE)),--force)

collect deliver doctor replay serve status: install
	@$(BIN)/adjudicator $@

# Forgets all that was played here, so it refuses any campaign but the sample.
sample:
	@grep -q '^seed: sample\b' state/campaign.yaml && ! grep -q '^mail:' state/campaign.yaml || \
		{ echo "state/campaign.yaml is no longer the sample, so nothing was deleted." >&2; exit 1; }
	@rm -rf state/ledger.sqlite* state/backups state/outbox state/reports state/void orders/001/*/
	@find orders -mindepth 1 -maxdepth 1 -name '[0-9][0-9][0-9]' ! -name 001 -exec rm -r {} +
	@$(MAKE) --no-print-directory adjudicate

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
