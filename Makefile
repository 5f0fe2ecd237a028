PYTHON ?= python3
EXTRAS ?= cpu,test
VENV := .venv

.PHONY: run test setup

run: setup
	$(VENV)/bin/spacelanes run $(ARGS)

test: setup
	$(VENV)/bin/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

setup: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --constraint constraints.txt --editable '.[$(EXTRAS)]'
	touch $@
