PYTHON ?= python3
EXTRAS ?= cpu,test
VENV := .venv

.PHONY: run test setup

run: setup
	$(VENV)/bin/spacelanes run $(ARGS)

test: setup
	$(VENV)/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

# Each job is a new interpreter. Under PYTHONDONTWRITEBYTECODE, each would compile the package anew.
setup: $(VENV)/installed
	$(VENV)/bin/python -m compileall -q workflow

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --constraint constraints.txt --editable '.[$(EXTRAS)]'
	touch $@
