PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo install test lint test-editors vsix vscode bench eval train docs pin

demo: $(VENV)/user
	$(BIN)/nomls check docs/sample/chapter.tex

install: $(VENV)/user
	mkdir -p "$(HOME)/.local/bin"
	ln -sf "$(CURDIR)/$(BIN)/nomls" "$(HOME)/.local/bin/nomls"
	$(BIN)/nomls models download

test: lint
	$(BIN)/nomls models download
	$(BIN)/pytest --ignore tests/editors

lint: $(VENV)/developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

test-editors: $(VENV)/developer
	$(BIN)/nomls models download
	$(BIN)/python editors/install_tools.py
	$(BIN)/pytest tests/editors

vsix: $(VENV)/user
	$(BIN)/python editors/install_tools.py node
	cd editors/vscode && export PATH="$(CURDIR)/.tools/node/bin:$$PATH" && npm ci && npm run package

vscode: vsix
	code --install-extension editors/vscode/nomls.vsix

bench: $(VENV)/developer
	$(BIN)/python -m bench $(ARGS)

eval train: $(VENV)/developer
	@test -n "$(DATA)" || { echo "Name the folder with the papers' data: make $@ DATA=FOLDER" >&2; exit 2; }
	$(BIN)/python -m nomcore.research $(subst eval,evaluate,$@) "$(DATA)"

docs: $(VENV)/developer
	$(BIN)/python -m nomcore.rules.manual > docs/rules.md
	$(BIN)/python -m nomls.settings.reference

pin: $(VENV)/developer
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt

$(VENV)/user: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "nomls needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/developer: $(VENV)/user
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
