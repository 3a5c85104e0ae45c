PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PXBAKE = $(BIN)/pxbake
KITS = $(patsubst pxbake/kits/%/world.toml,%,$(wildcard pxbake/kits/*/world.toml))

.PHONY: demo test bench docs clean

# Each kit is copied afresh, so keep no work of your own in build/kits.
demo: $(VENV)/.run
	rm -rf build/kits
	for kit in $(KITS); do \
	    $(PXBAKE) init $$kit build/kits/$$kit && \
	    $(PXBAKE) build build/kits/$$kit/world.toml && \
	    $(PXBAKE) map build/kits/$$kit/level.txt --scale 3 -o build/kits/$$kit/level.gif || exit; \
	done
	$(PXBAKE) tile stone grass wood brick lava planks meadow --repeat 3 --scale 4 -o build/tiles/
	$(PXBAKE) tile water --repeat 3 --scale 4 -o build/water.gif
	$(PXBAKE) fire -o build/fire.gif
	$(PXBAKE) fire torch --scale 4 -o build/torch.gif

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks

docs: $(VENV)/.dev
	$(PXBAKE) build examples/game/world.toml
	$(BIN)/python -m docs.make

clean:
	rm -rf build dist

$(VENV)/.run: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.run
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

$(VENV)/.bench: $(VENV)/.dev
	$(BIN)/pip install --quiet --editable '.[bench]'
	touch $@
