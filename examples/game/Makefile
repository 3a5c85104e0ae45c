# `make` bakes the art, `make check` fails if what is committed is out of date, and `make serve` shows the game.
PXBAKE ?= pxbake

WORLD = $(PXBAKE) atlas --spec world.toml -o assets/world.png
BEACON = $(PXBAKE) fire beacon -o assets/beacon.png

.PHONY: art check serve
art: assets/world.png assets/world.json assets/world.tsx assets/beacon.png assets/beacon.json

# `&:` (GNU make 4.3) says that one run makes them all, so `make -j` starts it once.
# The wildcard notices a new material that hides a built-in, which no depfile has heard of yet.
assets/world.png assets/world.json assets/world.tsx &: build/world.d $(wildcard materials/*.toml)
	$(WORLD) --depfile build/world.d

assets/beacon.png assets/beacon.json &: build/beacon.d
	$(BEACON) --depfile build/beacon.d

# A depfile that is missing, as in a fresh clone, counts as changed.
build/world.d build/beacon.d:
include $(wildcard build/*.d)

check:
	$(WORLD) --check
	$(BEACON) --check

serve: art node_modules/phaser
	python3 -m http.server --bind 127.0.0.1 8000

node_modules/phaser:
	npm install
