# make             bakes level.png to look at, and the tile sheets and maps in assets/
# make level.gif   shows the level moving
# make check       fails if any of that is out of date
PXBAKE ?= pxbake

# For Tiled, Phaser and Godot. Once you save one from an editor it is yours, and pxbake stops rather than
# replace it: take it off this list, and its tiles still follow world.toml.
MAPS = assets/level.tmx assets/level.tmj assets/level.tscn

BAKE_PICTURE = $(PXBAKE) map level.txt --scale 3
BAKE_MAPS = $(PXBAKE) map level.txt $(addprefix -o ,$(MAPS))
# A new recipe may hide a built-in, and no depfile has heard of it yet.
RECIPES = $(wildcard materials/*.toml materials/*/*.toml)

.PHONY: all check
all: level.png $(MAPS) assets/world.png project.godot

level.png level.gif: level.%: .deps/%.d $(RECIPES)
	$(BAKE_PICTURE) -o $@ --depfile .deps/$*.d

# The targets of a pattern rule come from one run, so `make -j` starts it once.
$(subst assets/,%/,$(MAPS)) %/world.png: .deps/maps.d $(RECIPES)
	$(BAKE_MAPS) --depfile .deps/maps.d

# A depfile lists all that a run read. One that is missing, as in a fresh clone, counts as changed.
.deps/png.d .deps/gif.d .deps/maps.d:
-include $(wildcard .deps/*.d)

check:
	$(BAKE_PICTURE) -o level.png --check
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
