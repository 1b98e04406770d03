PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint lint-js install page

# A bot plays a game in your seat, and its receipt is checked.
demo: install
	rm -rf build/demo
	mkdir -p build/demo
	FAIRDEAL_HOME=build/demo $(BIN)/fairdeal play --auto --receipt build/demo/receipt.json > build/demo/game.txt
	FAIRDEAL_HOME=build/demo $(BIN)/fairdeal verify build/demo/receipt.json

# The committed builds and copies of the pages. A test fails while one is out of date.
page: install node_modules/.package-lock.json
	npm run --silent build
	$(BIN)/fairdeal page --out docs/verify.html
	$(BIN)/fairdeal page --game euchre --out docs/euchre.html

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js: node_modules/.package-lock.json
	npm run --silent lint

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

install: .venv/.base

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --upgrade 'pip>=25.1'
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: .venv/.base
	$(BIN)/pip install --quiet --editable '.[all]' --group dev
	touch $@
