# make             bakes level.png to look at, and the tile sheets and maps in assets/
# make level.gif   shows the level moving
# make check       fails if any of that is out of date
PXBAKE ?= pxbake

# For Tiled, Phaser and Godot. Once you save one from an editor it is yours, and pxbake stops rather than
# replace it: take it off this list, and its tiles still follow world.toml.
MAPS = assets/level.tmx assets/level.tmj assets/level.tscn

BAKE_PICTURE = $(PXBAKE) map level.txt --scale 3
BAKE_MAPS = $(PXBAKE) map level.txt $(addprefix -o ,$(MAPS))
# What no depfile lists: this file, and a new recipe that hides a built-in.
UNLISTED = Makefile $(wildcard materials/*.toml materials/*/*.toml)
PICTURES = level.png $(wildcard level.gif)

.PHONY: all check
all: $(PICTURES) $(MAPS) assets/world.png project.godot

level.png level.gif: level.%: .deps/%.d $(UNLISTED)
	$(BAKE_PICTURE) -o $@ --depfile .deps/$*.d

# The targets of a pattern rule come from one run, so `make -j` starts it once.
$(subst assets/,%/,$(MAPS)) %/world.png: .deps/maps.d $(UNLISTED)
	$(BAKE_MAPS) --depfile .deps/maps.d

# A depfile lists all that a run read. One that is missing, as in a fresh clone, counts as changed.
.deps/png.d .deps/gif.d .deps/maps.d: | .deps/.gitignore
.deps/.gitignore:
	@mkdir -p .deps && echo '*' > $@
-include $(wildcard .deps/*.d)

# So does one that names a baked file which has since been deleted.
BAKED := $(filter assets/%,$(subst :,,$(shell cat .deps/maps.d 2>/dev/null)))
.PHONY: $(if $(filter-out $(wildcard $(BAKED)),$(BAKED)),.deps/maps.d)

check:
	$(BAKE_PICTURE) $(addprefix -o ,$(PICTURES)) --check
	$(BAKE_MAPS) --check

# These two are written once, and are then yours. Build your game in main.tscn, and the level in it stays up to date.
project.godot:
	@test -e main.tscn || printf '%s\n' > main.tscn \
	    '[gd_scene format=3]' \
	    '[ext_resource type="PackedScene" path="res://assets/level.tscn" id="level"]' \
	    '[node name="main" type="Node2D"]' \
	    '[node name="level" parent="." instance=ExtResource("level")]'
	@test -e $@ || printf '%s\n' > $@ \
	    'config_version=5' \
	    '[application]' \
	    'config/name="My game"' \
	    'run/main_scene="res://main.tscn"' \
	    '[display]' \
	    'window/size/viewport_width=640' \
	    'window/size/viewport_height=352' \
	    'window/size/window_width_override=1280' \
	    'window/size/window_height_override=704' \
	    'window/stretch/mode="viewport"' \
	    'window/stretch/scale_mode="integer"' \
	    '[rendering]' \
	    'renderer/rendering_method="gl_compatibility"' \
	    'textures/canvas_textures/default_texture_filter=0'
