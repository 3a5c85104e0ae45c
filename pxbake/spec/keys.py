"""Every key of a spec: where it may stand, and what it reaches. The manual's tables are made from this one."""

from typing import Any, NamedTuple

from pxbake.read import values
from pxbake.read.kinds import Kind
from pxbake.read.table import Table
from pxbake.spec import parsers

# The kinds of entry, each by the key that names what it shows.
MATERIAL, SPRITE, FIGURE, FIRE, IMAGE = KINDS = ("material", "sprite", "figure", "fire", "image")
# Not a kind of entry: the recipe that draws where a terrain ends.
EDGE = "edge"
# Each kind is among the grounds, which are tiles unless their keys say otherwise; or among the props; or both.
GROUNDS, PROPS = (MATERIAL, IMAGE), (SPRITE, FIGURE, FIRE, IMAGE)
_TILES = tuple(kind for kind in KINDS if kind in (*GROUNDS, SPRITE))
_RECIPES, _REDRAWN = (MATERIAL, SPRITE), (SPRITE, FIGURE, FIRE)


class Key(NamedTuple):
    meaning: str
    # The kinds of entry that may have it.
    on: tuple[str, ...] = ()
    # What it reaches from the top of the spec, where an entry doesn't give its own. None: it can't stand there.
    reaches: tuple[str, ...] | None = None
    # Whether a source is loaded with it.
    shapes_source: bool = False
    # Of a *plain* key, which needs nothing else to be read: it fills the field of `Entry` that has its name.
    # What tiles carry into the exports is read by `parsers.traits` instead.
    parse: values.Parse[object] | None = None
    # Of a key that names what an entry shows: the kind of file that is looked up. One that is named by its
    # path has none, and a branch in `Sources._load`.
    names: Kind | None = None


def _of_the_set(meaning: str) -> Key:
    return Key(meaning, reaches=())


def _of_an_image(meaning: str) -> Key:
    return Key(meaning, (IMAGE,), shapes_source=True)


KEYS = {
    "material": Key("the material that it shows, by name or by path", (MATERIAL,), names="material"),
    "sprite": Key("the [sprite](sprites.md) that it shows", (SPRITE,), names="sprite"),
    "figure": Key("the [figure](figures.md) that it shows", (FIGURE,), names="figure"),
    "fire": Key("the [flame](fire.md) that it shows", (FIRE,), names="scene"),
    "image": Key("[your own picture](own-art.md): an image, numbered images, or a file of Aseprite's", (IMAGE,)),
    "name": Key("its name, if not that of its file", KINDS),
    "symbol": Key("its character in a [level](levels.md)", KINDS, parse=parsers.symbol),
    "was": Key("its earlier name, or a list of them, for [the lock](tile-sets.md#the-lock)", KINDS),
    "solid": Key("what [collides](tile-sets.md#collisions)", KINDS),
    "properties": Key("text, numbers and booleans for your game", KINDS),
    # What it looks like
    "seed": Key("any whole number; each gives another picture", KINDS, KINDS),
    "variants": Key("how many different pictures it has", (*_RECIPES, FIGURE, FIRE), (MATERIAL,)),
    "weights": Key("how often each variant is picked, by a brush or in a level: `[8, 1, 1, 1]`", KINDS),
    "size": Key("a cell's size; on a prop, the size that it is redrawn at", _REDRAWN, (MATERIAL,), True),
    "zoom": Key("[redraws](sprites.md#larger-cells) props this many times as large", _REDRAWN, _REDRAWN, True),
    "set": Key("knobs: `set = { crack_width = 0.15 }`", KINDS, (*_RECIPES, FIGURE, EDGE), True),
    "ramp": Key("other colours", _RECIPES, None, True),
    "frames": Key("frames in a loop", (*_TILES, FIRE), (MATERIAL, EDGE), True),
    "fps": Key("frames a second", KINDS, (MATERIAL, EDGE), True),
    "loop": Key("`false` plays it once", (IMAGE,), None, True),
    "dither": Key("the pattern between a ramp's steps", _RECIPES, (*_RECIPES, EDGE), True),
    "emboss": Key("the strength of the light on a `value`", _RECIPES, (*_RECIPES, EDGE), True),
    "light": Key("the corner or side that the light comes from", (*_TILES, FIGURE), (*_TILES, FIGURE, EDGE), True),
    # Your own art
    "region": _of_an_image("`[x, y, width, height]`: the one piece of a sheet to take"),
    "frame_size": _of_an_image("cuts a grid into frames of this size, row by row"),
    "margin": _of_an_image("pixels before a grid's first cell"),
    "spacing": _of_an_image("pixels between a grid's cells"),
    "durations": _of_an_image("each frame's milliseconds"),
    "animations": _of_an_image("names runs of frames: `{ walk_down = [0, 1, 2, 3] }`"),
    "key": _of_an_image("the colour that stands for transparency"),
    "swap": _of_an_image('other colours: `{ "#3a82cc" = "#d2473c" }`'),
    # Props
    "anchor": Key("where a prop stands, in pixels from its top left", PROPS),
    "flip": Key('`true` [mirrors it](sprites.md#flips); `"random"` has a level mirror half of a prop', KINDS),
    "drop_shadow": Key("the strength of a prop's [shadow](sprites.md#shadows), such as 0.3", PROPS, PROPS),
    "halo": Key('a [pool of light](sprites.md#halos) round a prop: `{ color = "#fab43e", radius = 20 }`', PROPS),
    "tile": Key("`true` makes it fill a cell, and be painted as any tile is", (SPRITE, IMAGE)),
    # In a level
    "on": Key("the [ground under it](levels.md#what-stands), or a list to choose from", KINDS, parse=parsers.names),
    "joins": Key("grounds that it runs into with no rim, as a river does the sea", GROUNDS, parse=parsers.names),
    "covers": Key("nothing beneath this tile collides: a bridge", _TILES, parse=values.switch),
    "jitter": Key("how many pixels a prop may stand off the grid, or `[across, down]`", PROPS, parse=parsers.jitter),
    "zone": Key("an entry that shows nothing, and has this name in [rules](rules.md)", KINDS),
    "object": Key("makes it an [object](levels.md#objects) of this class; it needs no picture", PROPS),
    "scene": Key("the Godot scene that stands in an object's place", PROPS),
    "empty": _of_the_set("characters that mean nothing in a level, as a space does"),
    "rule": _of_the_set("`[[rule]]`: [dresses](rules.md) every level"),
    "land": _of_the_set("`[[land]]`: [makes a level](rules.md#levels-from-nothing) from nothing"),
    "masks": _of_the_set("`[masks]`: expressions that rules share, by name"),
    # Figures
    "actions": Key(
        "which of a figure's actions, or of a portrait's moods; a level shows the first", (FIGURE,), None, True
    ),
    "facings": Key("4, 8, or 2 for a side view", (FIGURE,), (FIGURE,), True),
    "portrait": Key("`true` shows a figure's face, for a dialog box", (FIGURE,), None, True),
    # Terrains
    "edge": Key("the [edge](edges.md) that draws where it ends, or `ragged`. With no `over`, it stacks", GROUNDS),
    "trim": Key("what the edge's cap or face is made of", GROUNDS),
    "slopes": Key('`["1:1", "1:2"]` gives the edge slopes', GROUNDS),
    "edge_variants": Key("tiles of each of the edge's straight sides", GROUNDS),
    "over": Key('makes it a [terrain](tile-sets.md#terrains) on this entry or material, or `"transparent"`', GROUNDS),
    "layout": Key("`corner16` or `blob47`", GROUNDS, GROUNDS),
    "ragged": Key("how far a ragged edge wanders, in pixels", GROUNDS, GROUNDS),
    "roundness": Key("of a ragged edge's corners, from 0 to 1", GROUNDS, GROUNDS),
    "rim": Key("the width of a ragged edge's lit and dark rim", GROUNDS, GROUNDS),
    "shadow": Key("the width of a ragged edge's shadow", GROUNDS, GROUNDS),
    # Blocks
    "projection": _of_the_set("`square` or [`isometric`](isometric.md)"),
    "side": Key("makes an isometric tile a block, with faces of this", _TILES, (MATERIAL,)),
    "height": Key("how many blocks high it is in a level", _TILES, parse=parsers.height),
    "side_height": Key("of a block, in pixels", _TILES, _TILES),
    "overhang": Key("how far a block's top hangs over its side", _TILES, _TILES),
    # The set
    "palette": Key("your game's [palette](palettes.md)", (), (FIRE,), True),
    "transparent_index": Key("the palette entry that stands for transparency", (), (FIRE,), True),
    "fit": _of_the_set("whether each `ramp` moves onto the palette alone, or the whole `set` together"),
    "scale": _of_the_set("makes each pixel a square of this side"),
    "columns": _of_the_set("cells to a row of [the sheet](tile-sets.md#the-sheet)"),
    "page_size": _of_the_set("the side past which the sheet goes on to [further pages](tile-sets.md#pages)"),
    "padding": _of_the_set("empty pixels between cells"),
    "extrude": _of_the_set("repeats each tile's border, against bleeding"),
    "pot": _of_the_set("pads the sheet to a power of two"),
    "maps": _of_the_set("[light maps](tile-sets.md#maps) to write: any of `normal`, `height` and `glow`"),
    "green_down": _of_the_set("turns a normal map's green down"),
    "background": _of_the_set("the colour [behind a level](levels.md#behind-the-level)"),
    "backdrop": _of_the_set("`[[backdrop]]`: a picture behind a level"),
    "ui": _of_the_set("`[ui]`: the fonts and pictures of [an interface](ui.md#in-a-spec)"),
    # Files
    "output": _of_the_set("the sheet's file"),
    "formats": _of_the_set("what describes the sheet and its levels: any of `json`, `tiled`, `godot` and `phaser`"),
    "levels": _of_the_set("the levels for [`pxbake build`](builds.md): paths, or patterns such as `levels/*.txt`"),
    "extends": _of_the_set("another spec, whose keys, entries and rules it [starts from](extends.md)"),
    "sample": _of_the_set("a picture of a small made-up map"),
    "materials": _of_the_set("further folders to look for names in"),
    "lock": _of_the_set("the lock's file, if not the spec's name with `.lock`"),
    "removed": _of_the_set("entries whose cells in the lock are to be emptied"),
}

AT_THE_TOP = tuple(name for name, key in KEYS.items() if key.reaches is not None)
ON_AN_ENTRY = tuple(name for name, key in KEYS.items() if key.on)
SHAPING_A_SOURCE = frozenset(name for name, key in KEYS.items() if key.shapes_source)
_REACHING = {kind: [name for name in AT_THE_TOP if kind in (KEYS[name].reaches or ())] for kind in (*KINDS, EDGE)}


def plain_values(entry: Table) -> dict[str, Any]:
    return {name: written.parsed(parse) for name, written in entry.items() if (parse := KEYS[name].parse)}


def reaching(kind: str, top: Table) -> Table:
    """What the top of a spec passes on to this kind."""
    return top.only(*_REACHING[kind])
