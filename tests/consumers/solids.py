"""A spec with every kind of collision."""

from tests.support import ROOT, read_json

# Light on loose bricks is more pieces than a shape keeps, and a liana more strands than its points can go round.
SPRITES = sorted({path.stem for path in ROOT.glob("materials/sprites/*.toml")} - {"lit_bricks", "liana"})
_TERRAINS = [
    'material = "earth", over = "transparent", edge = "cap", slopes = ["1:1", "1:2"], solid = true',
    'material = "earth", name = "ledge", over = "transparent", edge = "cap", slopes = ["1:1"], solid = "one-way"',
    'material = "sea", solid = true',
    'material = "beach", over = "sea", edge = "shore"',
    'material = "lawn", over = "transparent", edge = "cliff", solid = true',
    'material = "boards", over = "transparent", edge = "fence", solid = true',
    'material = "snow", over = "transparent", solid = "shape"',
    'material = "stone", over = "transparent", layout = "corner16", solid = true',
    'sprite = "platform", name = "plank", tile = true, solid = "one-way"',
    'sprite = "oak", name = "trunk", solid = true',
    'sprite = "crate", name = "box", solid = true',
]
_SHAPES = [f'sprite = "{name}", solid = "shape"' for name in SPRITES]
_ENTRIES = ",\n".join(f"{{ {entry} }}" for entry in [*_TERRAINS, *_SHAPES])
SOLIDS = f"size = 16\nframes = 1\ntile = [\n{_ENTRIES}\n]"


def first_frames(file):
    """Of a sheet's JSON: each tile's first frame, by the tile's name."""
    data = read_json(file)
    later = {name for names in data["animations"].values() for name in names[1:]}
    tile_of = {names[0]: name for name, names in data["animations"].items()}
    return {tile_of.get(name, name): frame for name, frame in data["frames"].items() if name not in later}
