"""Damages sound files at random, and reports whatever is not a clean bake or a clean refusal. Not part of CI.

python -m tests.fuzz SECONDS [TARGET...], in seconds of processor time for each
"""

import contextlib
import random
import re
import sys
import tempfile
import time
import traceback
import warnings
from functools import partial
from pathlib import Path

import tomli_w
from click.testing import CliRunner

from pxbake.asset.keys import KINDS
from pxbake.cli.main import pxbake
from pxbake.errors import PxbakeError
from pxbake.read.inputs import BUILT_IN
from pxbake.terrain.trial_map import SMALL, edge_clip
from tests import generated_stacks, generated_worlds
from tests.asset.test_properties import check_generated
from tests.atlas.specs import write_spec
from tests.consumers.worlds import WORLD
from tests.figure.test_generated import check_figure
from tests.imported import drawn
from tests.level.test_generated import check_edits, check_world
from tests.level.test_generated_stacks import BUILT, check_stack, check_stack_edits
from tests.read.test_palette import COLORS, FILES, swatches
from tests.support import GREYS, material, write
from tests.ui.specs import TILES, UI
from tests.ui.test_fonts import TINY

SLOW_SECONDS = 5
ODD_NUMBERS = re.findall(r"\S+", "0 1 -1 2 3 7 16 0.5 0.999 1e-9 64 1000 1e38 4294967296 99999999999999999999999")
ODD_VALUES = [
    *ODD_NUMBERS,
    *re.findall(
        r"\S+", r'1e400 nan inf true "" "a" "é/../石" "\u0000" "\n" [] [[]] [1] [1,2] ["a"] [[1,2],[1,2]] [{}]'
    ),
    *re.findall(r"\S+", '{} {a=1} {base="fff"} 1979-05-27 "transparent" "stone" "water" "." "x.png" "a/" "normal"'),
]
ODD_TEXT = [
    *"()[]{}=,.\"'\\#\n\0 -*/<%:0x",
    "**",
    " if ",
    " else ",
    "not ",
    ".x",
    "1e99",
    "\u202e",
    "²",
    "٣",
    "9" * 5000,
]
ODD_LEVEL_TEXT = [*"/\\ \t\r\u0301\u2028", "//", "\n---\n", "\n--- up\n", '\n--- <a "b">/.:\n', "\n\n", ""]
KEYS = re.findall(
    r"\S+",
    "size scale ramp extends seed frames fps variants layout over name material set solid properties columns "
    "padding extrude pot palette transparent_index maps sample output lock materials ragged rim shadow background "
    "stroke path image at width heat blur cooling cell rise draft wrap margin core alpha height glow tone value "
    "mask range light recipe stamps layer flame source tile kind anchor loop lift fills ramps ranges "
    "sprite fire edge trim slopes edge_variants weights was removed symbol backdrop projection side side_height "
    "on joins covers zone object scene is cells where put chance apart jitter flip beneath empty levels formats ",
)
LOCK = (
    "version = 1\ncolumns = 8\n[cells]\nstone = 0\nwater = 8\n[frames]\nwater = 8\n[layouts]\ndirt-water = 'blob47'\n"
)
LOCK_2 = """version = 2
spec = "w.toml"
sheet = "atlas.png"
columns = 8
tiled_columns = 8
tiles = [
  { cell = 0, entry = "water", frames = 2, room = 3 },
  { cell = 3, entry = "dirt-water", key = "m5", layout = "corner16", old = true },
  { cell = 4, entry = "dirt-water", key = "slope_up", layout = "blob47" },
  { cell = 5, entry = "dirt-water", key = "m255_v2", layout = "blob47", frames = 3 },
  { cell = 8, entry = "ice", removed = true },
  { cell = 9, entry = "rock", key = "v1" },
]
props = [
  { cell = 0, entry = "rock", size = [16, 16] },
  { cell = 2, entry = "water", size = [20, 9], frames = 4 },
]
"""
IMAGE_KEYS = """size = 8
projection = "isometric"
[[tile]]
image = "a.png"
frame_size = [16, 16]
margin = 1
spacing = 2
key = "#c81e28"
swap = { "#145ac8" = "#0008" }
anchor = [8, 15]
solid = "shape"
animations.walk = [0, 1, 2]
animations.hit = { frames = [3, 4], durations = [50, 300], flip = true, loop = false }
[[tile]]
image = "a.png"
name = "floor"
region = [1, 1, 32, 12]
frames = 2
durations = [100, 70]
tile = true
"""
RULED = """size = 8
[legend]
"~" = { material = "stone", name = "sea", solid = true }
"." = { material = "lawn", edge = "square" }
"F" = { zone = "forest" }
"T" = { sprite = "rock", solid = true }
"""
RULES = """[masks]
inland = "1 - hypot(canvas().x / columns - 0.5, canvas().y / rows) + fbm(cell=9, octaves=2)"
[[land]]
where = "inland > 0.5 or worley(cell=3).distance < 0.2"
put = ["sea", "lawn", "lawn"]
[[land]]
where = "connected(lawn, disc((4, 3), 2).mask)"
put = "forest"
chance = 0.5
[[rule]]
where = "forest or depth(lawn, 3) > 1 and shift(has_sea, 0, -1) or grow(sea, 2)"
put = ["rock", "empty"]
apart = 2
jitter = [4, 1]
flip = "random"
"""
OWN_LEGEND = """cells = [5, 4]
"1" = { is = "T", properties = { to = "cave", keys = 2, share = 0.5 }, on = ["sea"] }
"2" = { object = "door", scene = "res://door.tscn", on = "lawn" }
[3]
is = "forest"
"""
MATERIALS = [path.read_text() for path in sorted(BUILT_IN.glob("*.toml"))]
SPRITES = [path.read_text() for path in sorted(BUILT_IN.glob("sprites/*.toml"))]
EDGES = [path.read_text() for path in sorted(BUILT_IN.glob("edges/*.toml"))]
FONTS = [path.read_text("utf-8") for path in sorted(BUILT_IN.glob("fonts/*.toml"))]
FIGURES = [path.read_text() for path in sorted(BUILT_IN.glob("figures/*.toml"))]
GEAR = [path.read_text() for path in sorted(BUILT_IN.glob("gear/*.toml"))]
SCENES = [path.read_text() for path in sorted(BUILT_IN.glob("fire/*.toml")) if path.stem != "sketch"]


def damaged(dice, text):
    for _ in range(dice.choice([1, 1, 1, 2, 4])):
        at = dice.randrange(len(text) + 1)
        lines = text.split("\n")
        line = dice.randrange(len(lines))
        value = dice.choice(list(re.finditer(r'\d+(\.\d+)?|"[^"\n]*"|\[[^\n]*\]|$', text)))
        digits = dice.choice(list(re.finditer(r"\b\d+(\.\d+)?\b|$", text)))
        text = dice.choice(
            [
                *[text[: digits.start()] + dice.choice(ODD_NUMBERS) + text[digits.end() :]] * 6,
                text[:at] + dice.choice(ODD_TEXT) + text[at:],
                text[:at] + text[at + dice.randint(1, 6) :],
                "\n".join(lines[:line] + lines[line + 1 :]),
                *["\n".join([*lines[:line], f"{dice.choice(KEYS)} = {dice.choice(ODD_VALUES)}", *lines[line:]])] * 2,
                *[text[: value.start()] + dice.choice(ODD_VALUES) + text[value.end() :]] * 3,
            ]
        )
    return text


def damaged_bytes(dice, content):
    data = bytearray(content)
    for _ in range(dice.randrange(3)):
        data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
    return bytes(data[: dice.choice([None, None, len(data) // 2])])


def palette(dice):
    name, content = dice.choice([*FILES.items(), ("p.png", swatches(COLORS, 2))])
    data = damaged_bytes(dice, content if isinstance(content, bytes) else damaged(dice, content).encode())
    return ["tile", "grate", "--size=4", "--palette", write(name, data)]


def with_image(path):
    return ["atlas", "--format=json,tiled,godot", "--spec", write_spec({"image": path})]


def aseprite_files(dice):
    tiles = drawn.poses(3, (6, 6))[..., : dice.choice([1, 2, 4])]
    layers = [drawn.layer(kind=drawn.GROUP), drawn.layer(level=1, opacity=200), drawn.layer(kind=drawn.TILEMAP)]
    notes = [drawn.tags(("walk", 0, 1, 2), ("hit", 1, 1, 0, 2)), drawn.pivot("hand", (0, 3, 4), nine=True)]
    colors = dice.choice([drawn.palette, drawn.short_palette])([drawn.RED, drawn.GREEN])
    cels = [drawn.cel(tiles[0], layer=1, raw=dice.random() < 0.5), drawn.tilemap_cel([[1, 2 | 2**29]], layer=2)]
    first = [colors, drawn.tileset(tiles), *layers, *notes, *cels]
    data = drawn.aseprite((9, 7), first, [drawn.linked_cel(0, layer=1)], depth=8 * tiles.shape[3])
    return with_image(write("a.aseprite", damaged_bytes(dice, data)))


def aseprite_exports(dice):
    tags = [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong", "repeat": "2"}]
    keys = [{"frame": 0, "bounds": {"x": 1, "y": 2, "w": 4, "h": 4}, "pivot": {"x": 2, "y": 3}}]
    form = {"as_array": dice.random() < 0.5, "trim": True, "slices": [{"name": "feet", "keys": keys}]}
    drawn.exported("a.json", drawn.poses(3), [100, 50, 70], frameTags=tags, **form)
    return with_image(write("a.json", damaged(dice, Path("a.json").read_text())))


def moving_images(dice):
    path = drawn.save_moving(dice.choice(["a.gif", "a.png", "a.webp"]), drawn.poses(3), [100, 50, 70])
    return with_image(write(path, damaged_bytes(dice, Path(path).read_bytes())))


def image_keys(dice):
    drawn.save("a.png", drawn.grid(drawn.poses(5), 3, margin=1, spacing=2))
    return ["atlas", "--format=json,tiled,godot", "--spec", write("w.toml", damaged(dice, IMAGE_KEYS))]


def expressions(dice):
    lines = dice.choice(MATERIALS).split("\n")
    line = dice.choice([number for number, text in enumerate(lines) if re.match(r'\w+ = ".*\(.*"$', text)] or [0])
    name, _, expression = lines[line].partition(" = ")
    lines[line] = f"{name} = '''{damaged(dice, expression[1:-1])} '''"
    return ["tile", "--size=9", "--variant=1", write("m.toml", "\n".join(lines))]


def stamps(dice):
    art = damaged(dice, ".12. 3443 .21.")
    use = dice.choice(["scatter(a, cell=3, inside=1)", "stamp(a, 9 * white(), 9 * noise())"])
    return ["tile", "--size=7", write("m.toml", f"{GREYS}stamps.a = ['''{art} ''', '1']\nrecipe.tone = '{use}.tone'")]


def locks(dice):
    write("w.lock", damaged(dice, LOCK))
    spec = 'size = 8\n[[tile]]\nmaterial = "water"\n[[tile]]\nmaterial = "dirt"\nover = "water"'
    return ["atlas", "--format=json,tiled,godot", "--spec", write("w.toml", spec)]


def locks_2(dice):
    words = re.findall(r'"[^"]*"', LOCK_2)
    swapped = LOCK_2.replace(dice.choice(words), dice.choice(words), 1)
    write("w.lock", dice.choice([swapped, damaged(dice, LOCK_2), damaged(dice, swapped)]))
    terrain = {"material": "dirt", "over": "water", **dice.choice([{}, {"edge": "square"}])}
    spec = write_spec({"material": "water", "frames": 2}, terrain, {"sprite": "rock"})
    return ["atlas", "--format=json,tiled,godot", "--spec", spec]


def world(dice, damage):
    """`damage` is the name of the file to damage."""
    generated_worlds.write_images()
    entries = generated_worlds.entries_of_spec(dice)
    write_spec(*entries, **generated_worlds.top_of_spec(dice))
    write("l.txt", generated_worlds.level_for(dice, entries))
    text = Path(damage).read_text("utf-8")
    if damage == "w.toml":
        write(damage, damaged(dice, text))
    else:
        at = dice.randrange(len(text))
        write(damage, text[:at] + dice.choice([*ODD_TEXT, *ODD_LEVEL_TEXT * 3]) + text[at + dice.randrange(3) :])
    return ["map", "l.txt", "--spec=w.toml", *(f"-ol.{ending}" for ending in ("png", "tmx", "tmj", "tscn"))]


def stack(dice, damage):
    """`damage` is the name of the file to damage."""
    spec = generated_stacks.spec(dice)
    parent, child = generated_stacks.parent_and_child(dice, spec)
    files = {"parent.toml": tomli_w.dumps(parent), "w.toml": tomli_w.dumps(child | BUILT)}
    files["l.txt"] = generated_stacks.level(dice, spec["tile"])
    for name, text in files.items():
        write(name, damaged(dice, text) if name == damage else text)
    return ["build", "w.toml"]


def own_legends(dice):
    write("l.txt", f"..1\n2.3\n--- [legend]\n{damaged(dice, OWN_LEGEND)}")
    return ["map", "l.txt", "--spec", write("w.toml", RULED), "-ol.tmx", "-ol.tmj", "-ol.tscn"]


def rules(dice):
    spec = write("w.toml", RULED + damaged(dice, RULES))
    return ["map", dice.choice(["--cells=9x7", write("l.txt", "~~..\n~.F.\n")]), "--spec", spec, "-ol.png"]


def locks_3(dice):
    write("w.toml", RULED + RULES + '[[tile]]\nfigure = "slime"\nfacings = 2')
    command = ["atlas", "--format=json,tiled,godot", "--spec=w.toml"]
    CliRunner().invoke(pxbake, command)
    write("w.lock", damaged(dice, Path("w.lock").read_text()))
    return command


TARGETS = {
    "parent-specs": lambda dice: stack(dice, "parent.toml"),
    "built-specs": lambda dice: stack(dice, "w.toml"),
    "built-levels": lambda dice: stack(dice, "l.txt"),
    "own-legends": own_legends,
    "rules": rules,
    "locks-3": locks_3,
    "materials": lambda dice: [
        "tile",
        "--size=9",
        "--maps=normal",
        write("m.toml", damaged(dice, dice.choice(MATERIALS))),
    ],
    "expressions": expressions,
    "stamps": stamps,
    "palettes": palette,
    "points": lambda dice: [
        "fire",
        "torch",
        "--frames=2",
        f"{dice.choice(['--stroke', '--path'])}={damaged(dice, '4,20 9.5,22 8,8')}",
    ],
    "specs": lambda dice: [
        "atlas",
        "--sample=s.png",
        "--spec",
        write("w.toml", damaged(dice, WORLD.replace("size = 16", "size = 8"))),
    ],
    "aseprite-files": aseprite_files,
    "aseprite-exports": aseprite_exports,
    "moving-images": moving_images,
    "image-keys": image_keys,
    "locks": locks,
    "locks-2": locks_2,
    "world-specs": lambda dice: world(dice, "w.toml"),
    "levels": lambda dice: world(dice, "l.txt"),
    "scenes": lambda dice: ["fire", "--frames=3", write("s.toml", damaged(dice, dice.choice(SCENES)))],
    "figures": lambda dice: [
        "figure",
        "--facings=2",
        write("f.toml", damaged(dice, max(dice.sample(FIGURES, 5), key=len))),
    ],
    "gear": lambda dice: [
        "figure",
        "person",
        "--action=attack",
        f"--set=hat={write('g.toml', damaged(dice, dice.choice(GEAR)))}",
    ],
    "fonts": lambda dice: ["font", write("f.toml", damaged(dice, dice.choice([TINY, TINY, *FONTS])))],
    "ui": lambda dice: ["atlas", "--spec", write("w.toml", TILES + damaged(dice, UI))],
    "sprites": lambda dice: ["sprite", "--maps=normal", write("s.toml", damaged(dice, dice.choice(SPRITES)))],
}
# These make sound files at random, and check that each bakes the same every way.
GENERATED = {f"generated-{kind}s": partial(check_generated, kind=kind) for kind in KINDS}
GENERATED |= {"generated-worlds": check_world, "generated-edits": check_edits}
GENERATED |= {"generated-figures": check_figure}
GENERATED |= {"generated-stacks": check_stack, "generated-stack-edits": check_stack_edits}


def damaged_edge(dice):
    try:
        edge = material(write("e.toml", damaged(dice, dice.choice(EDGES))), "edge", size=16)
        next(edge_clip(edge, 1, None, SMALL).pictures())
    except PxbakeError:
        return False
    return True


def attempt(target, dice):
    """Whether it baked."""
    if target in GENERATED:
        return bool(GENERATED[target](dice))
    if target == "edges":
        return damaged_edge(dice)
    result = CliRunner().invoke(pxbake, TARGETS[target](dice), catch_exceptions=False)
    assert result.exit_code == 0 or (result.exit_code == 1 and re.search("(?m)^error: ", result.output)), result.output
    return result.exit_code == 0


def fuzz(target, seconds):
    """Each kind of fault is printed once, with the seed that gives it again."""
    end, seen, baked, seed = time.process_time() + seconds, set(), 0, 0
    while (start := time.process_time()) < end:
        seed += 1
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            Path("work").mkdir()
            try:
                with contextlib.chdir("work"), warnings.catch_warnings(action="error"):
                    baked += attempt(target, random.Random(seed))
                assert time.process_time() - start < SLOW_SECONDS, "slow"
            except Exception as fault:
                place = traceback.extract_tb(fault.__traceback__)[-1][:2]
                if place not in seen:
                    print(f"{target}, seed {seed}:", *traceback.format_exception(fault, limit=-3), flush=True)
                seen.add(place)
    print(f"{target}: {seed:,} tried, {baked:,} baked, {len(seen)} kinds of fault", flush=True)
    return len(seen)


if __name__ == "__main__":
    sys.exit(sum(fuzz(target, float(sys.argv[1])) for target in sys.argv[2:] or [*TARGETS, "edges", *GENERATED]))
