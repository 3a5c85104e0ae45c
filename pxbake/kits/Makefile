# Without Make, type the commands. `pxbake build` knows by itself what has changed.
PXBAKE ?= pxbake

.PHONY: all check watch level.gif
all:
	$(PXBAKE) build

# Fails if anything in assets/ is out of date.
check:
	$(PXBAKE) build --check

watch:
	$(PXBAKE) build --watch

# The first level, moving.
level.gif:
	$(PXBAKE) map level.txt --scale 3 -o $@
