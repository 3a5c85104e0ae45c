"""What pxbake refuses, before it does any work."""

from pxbake.errors import PxbakeError

# Sides are in pixels.
TILE_SIDE = 8_192
IMAGE_SIDE = 16_384
FRAMES = 10_000
FPS = 1_000
FRAME_MILLISECONDS = 65_535
JOBS = 256
# Browsers play a delay under 20 ms as 100 ms.
GIF_FPS = 50
# In a WebP, they do so with a delay under 11 ms.
WEBP_FPS = 90
INDEXED_COLORS = 256
# Of one sheet.
CELLS = 65_536
PAGES = 256
# Of one command: the pixels written, and the pixels computed times the steps that each takes.
PIXELS = 2**30
WORK = 2**35
# The pixels of all the fields that a recipe holds at once, at 4 bytes each.
FIELD_PIXELS = 2**27
FILE_BYTES = 1_000_000
TOML_DEPTH = 100
LOCK_BYTES = 16_000_000
EXTENDS_DEPTH = 32

# Of one recipe.
EXPRESSION_LENGTH = 2_000
RECIPE_LENGTH = 100_000
EXPRESSION_DEPTH = 50
OCTAVES = 12
STEPS = 1_024
LAYERS = 16
# In pixels: one shift(); one depth() or run(); and all of them, one after another.
SHIFT = 16
LOOK = 64
TOTAL_REACH = 96
LAND_INSET = 32
# Of one clumps() or burst().
BALLS = 256
POLYGON_POINTS = 64
SPRITE_SIDE = 1_024
# The least and the most.
EDGE_SIDES = (4, 512)
FILLS = 32
# With those of its fills and sprites, each time that one is drawn, and those that see-through colours make.
RAMPS = 16_384
# That the see-through colours of one layer make with those beneath it.
GLAZED_COLORS = 4_096

# Of one figure. Its shapes count its gear's, and each copy and side.
FIGURE_SIDE = 512
FIGURE_CELS = 4_096
FIGURE_SHAPES = 512
FIGURE_SLOTS = 32
FIGURE_CHOICES = 64
# The characters of its expressions, for each copy and side, times its cels.
FIGURE_EFFORT = 2**27

# Of one spec.
EDGE_VARIANTS = 64
ENTRIES_WITH_AN_EDGE, FIGURES = 128, 256
STACKED_EDGES = 12
# Not a limit: what a terrain is sure to cost, by which too much work is refused early.
FEWEST_TILES_OF_A_TERRAIN = 15
# The colours and the pixels of one of the user's images, with all its frames; and the pixels of them all.
DRAWING_COLORS = 2**20
FILE_PIXELS = 2**26
DRAWING_PIXELS = 2**27
BACKDROPS = 32
# The keys and the icons under `[ui]`.
UI_ENTRIES = 512

# In cells.
LEVELS = 10_000
LEVEL_SIDE = 4_096
LEVEL_LAYERS = 64
LEVEL_CELLS = 2**26
# With a layer for each ground that stacks, each block of its height, and each zone.
STACKED_CELLS = 2**28
LEVEL_PROPS = 2**20
LEVEL_SLOPES = 2**18
LEVEL_BYTES = 128_000_000
# Of one spec's rules: how many there are, the things that one chooses from, and how far apart and astray they lie.
RULES, PUTS, APART, JITTER = 256, 64, 48, 32
BLOCKS_HIGH = 16

# Of all the strokes and paths of a flame scene.
POINTS = 20_000
# Of one font; and the width of its outline or its shadow.
GLYPHS = 8_192
FONT_EFFECT = 4
STAMP_SIDE = 64
STAMP_ALTERNATIVES = 64


def check_image(size: tuple[int, int], hint: str) -> None:
    width, height = size
    if max(width, height) > IMAGE_SIDE:
        raise PxbakeError(
            f"the image would be {width:,} x {height:,} pixels; the limit is {IMAGE_SIDE:,} a side", hint=hint
        )


def check_cells(cells: int, where: str = "") -> None:
    if cells > CELLS:
        raise PxbakeError(
            f"the sheet would have more than {CELLS:,} cells, which is the limit",
            where=where,
            hint="ask for fewer variants or frames",
        )


def check_fields(fields: int, pixels: int, where: str) -> None:
    """For a sprite or an edge, which can't be cut into bands."""
    if fields * pixels > FIELD_PIXELS:
        raise PxbakeError(
            f"the recipe holds {fields:,} fields at once, and at this size the limit is {FIELD_PIXELS // pixels:,}",
            where=where,
            hint="ask for a smaller size, or simplify the recipe",
        )


def check_effort(pixels: int, work: int) -> None:
    """`pixels` are those written; `work` is the pixels computed, times the steps that each takes."""
    smaller = "ask for a smaller size or scale, or fewer frames or variants"
    if pixels > PIXELS:
        raise PxbakeError(f"this would write {pixels:,} pixels; the limit is {PIXELS:,} a command", hint=smaller)
    if work > WORK:
        raise PxbakeError(
            f"this would take {work:,} steps x pixels; the limit is {WORK:,}",
            hint=f"{smaller}; or simplify the recipe or the scene",
        )
