PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test class-demo benchmark lint

demo: .venv/installed
	$(BIN)/grade submit examples/partly_wrong.py

class-demo: .venv/installed
	$(BIN)/python examples/sample_class.py out/class
	$(BIN)/grade batch out/class -a warmup --out out/graded

benchmark: .venv/installed-dev
	$(BIN)/python -m benchmarks.run

test: .venv/installed-dev
	$(BIN)/pytest -q

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
