PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run share dev test long hosting engines quick platforms lint bench screenshots

run: .venv/installed
	$(BIN)/kitchentable serve $(ARGS)

share: .venv/installed
	$(BIN)/kitchentable serve --share $(ARGS)

dev: .venv/installed-dev
	$(BIN)/watchfiles "$(BIN)/python manage.py serve $(ARGS)" config static templates $(dir $(wildcard */apps.py))

test: .venv/installed-dev node_modules/.package-lock.json
	$(PYTEST) -m "not long" --ignore tests/engines --ignore tests/hosting $(ARGS)

long: .venv/installed-dev node_modules/.package-lock.json
	$(PYTEST) -m long --ignore tests/engines --ignore tests/hosting $(ARGS)

hosting: .venv/installed-dev
	$(PYTEST) tests/hosting $(ARGS)

engines: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m engines tests/engines $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m quick $(ARGS)

platforms: .venv/installed-dev
	$(BIN)/pytest tests/platforms $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/frontend_lint.py
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings
	$(BIN)/python scripts/translations.py check

bench: .venv/installed-dev
	$(BIN)/python -m tests.load $(ARGS)

screenshots: .venv/installed-dev
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

node_modules/.package-lock.json: package.json package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node.js 18 or newer: apt install npm"; exit 1; }
	npm ci --no-audit --no-fund

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Kitchen Table needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Kitchen Table. This takes a minute, once."
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".[server,dev]"
	@touch $@ .venv/installed
