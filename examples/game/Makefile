PXBAKE ?= pxbake

.PHONY: art check serve
art:
	$(PXBAKE) build

# Fails if what is committed is out of date.
check:
	$(PXBAKE) build --check

serve: art node_modules/phaser
	python3 -m http.server --bind 127.0.0.1 8000

node_modules/phaser:
	npm install
