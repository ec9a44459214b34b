PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
# Each test process, and each site that a test starts, would otherwise compile every module again.
unexport PYTHONDONTWRITEBYTECODE
PINS := pyproject.toml constraints.txt

.PHONY: run test test-quick test-slow test-postgres test-scripts journeys soak test-deployment lint format messages coverage benchmarks screenshots pins

# Options go in ARGS, as in: make run ARGS="--host 0.0.0.0"
run: .venv/has-site
	@exec $(BIN)/dicesite serve $(ARGS)

# All that is quick, and the main jobs in a real browser with real workers.
test: .venv/has-test
	$(PYTEST) -m "not slow or main" $(ARGS)

# Starts no browser or server.
test-quick: .venv/has-test
	$(PYTEST) -m "not slow" $(ARGS)

# The rest of the browser, server and Node tests, and the others that take seconds.
test-slow: .venv/has-test
	$(PYTEST) -m "slow and not main and not journey" $(ARGS)

# On a scratch PostgreSQL: whatever runs in the tests' own process, the main jobs, and the races.
test-postgres: .venv/has-test
	$(BIN)/python -m tests.services $(PYTEST) -m "(database and not served) or main or race" $(ARGS)

# The long walks in Chromium, and then one in Firefox and WebKitGTK too, on a display of its own.
journeys: .venv/has-test .venv/has-journeys
	$(PYTEST) -m journey $(ARGS)
	SE_OFFLINE=true xvfb-run --auto-servernum --server-args="-screen 0 1440x1000x24" \
		$(BIN)/pytest tests/browser/journey.py $(ARGS)

# New random runs of the stateful test. For PostgreSQL: .venv/bin/python -m tests.services make soak
soak: .venv/has-test
	SOAK_SECONDS=$${SOAK_SECONDS:-600} $(BIN)/pytest tests/stateful -p no:randomly $(ARGS)

# The site among real neighbours: nginx, PgBouncer, Redis over TLS and a mail server.
test-deployment: .venv/has-test .venv/has-deployment
	$(PYTEST) tests/deployment $(ARGS)

lint: .venv/has-test .venv/has-lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings
	$(BIN)/python .ci/front_end.py
	$(BIN)/python .ci/catalogues.py

# The scripts' own tests, which need Node and no browser.
test-scripts:
	node --test tests/scripts/*.test.js

format: .venv/has-lint node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/python .ci/front_end.py --format

# Brings the .po files up to date with the source. It takes the gettext programs.
messages: .venv/has-site
	$(BIN)/python manage.py makemessages --settings tests.settings $(ARGS)

coverage:
	rm -rf .tests_cache/tables .tests_cache/boards
	$(MAKE) test ARGS="--cov --cov-report="
	$(MAKE) test-slow ARGS="--cov --cov-append --cov-fail-under=95"
	$(BIN)/coverage report --include='games/engines/*' --fail-under=100

benchmarks: .venv/has-benchmark
	$(BIN)/python -m benchmarks.board_files
	$(BIN)/python -m benchmarks.dice_path_solver
	$(BIN)/python -m benchmarks.generator
	$(BIN)/python -m benchmarks.five_dice_table
	$(BIN)/python -m benchmarks.five_dice_levels
	$(BIN)/python -m benchmarks.five_dice_reasons
	$(BIN)/python -m benchmarks.scale
	$(BIN)/python -m benchmarks.upkeep
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.load --capacity --only sqlite

screenshots: .venv/has-test
	$(BIN)/python -m tests.browser.screenshots

pins:
	uv pip compile pyproject.toml --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		--quiet --output-file constraints.txt

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error

# Debian's Python can lack ensurepip, so the second way borrows the pip outside.
.venv/has-pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "dicesite needs Python 3.11 or later.")'
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 || \
		{ $(PYTHON) -m venv --without-pip .venv && $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; }
	@touch $@

.venv/has-site: .venv/has-pip $(PINS)
	@echo "Installing into .venv (first time only)..."
	@$(INSTALL) --editable .
	@touch $@

.venv/has-%: .venv/has-site
	@$(INSTALL) --editable ".[$*]"
	@touch $@
