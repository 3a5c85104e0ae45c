# `make` bakes the art, `make check` fails if what is committed is out of date, and `make serve` shows the game.
PXBAKE ?= pxbake

BAKE = $(PXBAKE) map level.txt -o assets/level.tmj

.PHONY: art check serve
art: assets/level.tmj assets/world.png assets/world_props.png assets/world_props.json

# The targets of a pattern rule come from one run, so `make -j` starts it once.
# The wildcard notices a new recipe that hides a built-in, which no depfile has heard of yet.
%/level.tmj %/world.png %/world_props.png %/world_props.json: build/level.d $(wildcard materials/*.toml materials/*/*.toml)
	$(BAKE) --depfile build/level.d

# A depfile that is missing, as in a fresh clone, counts as changed.
build/level.d:
-include $(wildcard build/*.d)

check:
	$(BAKE) --check

serve: art node_modules/phaser
	python3 -m http.server --bind 127.0.0.1 8000

node_modules/phaser:
	npm install
