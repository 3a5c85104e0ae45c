"""The command, the TOML and the spec's entry, as the page gives them, each bake what the page shows."""

import io
import random
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.color.rgb import to_hex
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import FOLDERS
from tests.preview.bench import Desk, cels_of, places_of
from tests.support import GREYS, ROOT, animation, cells, rgba, write

PALETTE = str(ROOT / "pxbake/kits/palette.hex")
# So that a case is quick to bake.
LARGEST = {"size": 48, "frames": 4, "variant": 3, "variants": 2}
# A house has fills, which only flags reach, and the sketch is too large to burn here.
ALWAYS = {"sprite": ["house"]}
NEVER = ("sketch",)
CASES = {"material": 4, "edge": 4, "sprite": 6, "figure": 2, "gear": 1, "scene": 3, "font": 2}


def texts_of(shown):
    return {text["title"]: text["text"] for text in shown["texts"]}


def random_value(control, dice):
    if control["type"] == "choice":
        return dice.choice(control["choices"])
    if control["type"] in ("switch", "text"):
        return not control["value"] if control["type"] == "switch" else dice.choice(["-It's $5", 'Two "lines"\nof it'])
    low, high, step = control["span"]
    steps = int((max(min(high, LARGEST.get(control["key"], high)), low) - low) / step)
    return round(low + step * dice.randint(0, steps), 4)


def tuned(desk, dice):
    """What the page refuses, its command would."""
    controls = desk.show()["controls"]
    for _ in range(20):
        desk.edits = {each["key"]: random_value(each, dice) for each in controls if dice.random() < 0.5}
        if desk.library.thing(desk.id).kind == "scene":
            desk.edits |= {"frames": 3, "strokes": [{"points": [[4, 9], [9, 11]], "width": 4}] * dice.randint(0, 1)}
        if (shown := desk.call("show")).get("texts"):
            return shown
    raise AssertionError(shown)


def run(cli, text, *more):
    """The command in a text, and gives the file that it wrote first."""
    command = re.search(r"(?ms)^pxbake (.*)", text) or re.search(r"(?m)^# pxbake (.*)", text)
    return re.search(r"wrote ([^,\s]+)", cli(command[1], "--force", *more))[1]


def pictures_in(file):
    """Each frame of an animation, or each cell of a sheet."""
    is_sheet = Path(file).with_suffix(".json").exists() and file.endswith(".png")
    return list(cells(file).values()) if is_sheet else animation(file)[0]


def on_the_page(desk, shown, kind):
    """Some of what it shows of the thing that is taken."""
    picture = shown["picture"]
    if kind == "scene":
        data = (desk.call("flame", page="1", paused_at=frame) for frame in range(3))
        return [rgba(Image.frombytes("RGBA", picture["size"], each[12:])) for each in data]
    frames = cels_of(picture)
    if kind in ("figure", "gear"):
        return [frame for number in range(len(picture["tiles"])) for frame in frames(number)]
    if kind == "edge":
        side = picture["size"][0] // 11
        return [frames(0)[0][side : 2 * side, column * side :][:, :side] for column in (1, 2, 9)]
    chosen = [number for number, spot in enumerate(picture.get("spots", ())) if spot["isChosen"]]
    return frames(places_of(picture)[chosen[0], 0] if chosen else 0)


def assert_holds(file, wanted, what):
    baked = {(each.shape, each.tobytes()) for each in pictures_in(file)}
    assert all((each.shape, each.tobytes()) in baked for each in wanted), what


def cases():
    for kind, count in CASES.items():
        names = [name for name in Inputs().catalogue(kind) if name not in NEVER]
        for number in range(count):
            name = (ALWAYS.get(kind, [])[number:] or [random.Random(f"{kind} {number}").choice(names)])[0]
            yield pytest.param(kind, name, number, id=f"{kind}-{number}")


@pytest.mark.parametrize(("kind", "name", "seed"), list(cases()))
def test_anything_tuned_at_random(kind, name, seed, cli):
    desk = Desk(f"{FOLDERS[kind]}/{name}".lstrip("/"), PALETTE if seed % 2 == 0 else None)
    shown = tuned(desk, random.Random(seed))
    texts, wanted = texts_of(shown), on_the_page(desk, shown, kind)
    toml = texts.get("TOML") or texts["Scene"]
    write(re.match(r"# Save this as (\S+),", toml)[1], toml)
    text = ["--text", desk.edits.get("text", shown["controls"][0]["value"])] if kind == "font" else []
    assert_holds(run(cli, texts["Command"]), wanted, texts["Command"])
    assert_holds(run(cli, toml, *text), wanted, toml)

    entry = texts["Spec entry"].replace("# At the top of the spec: ", "")
    if kind == "font":
        cli("atlas --spec", write("set.toml", f'tile = [{{ material = "sand" }}]\n{entry}'), "-o", "set.png")
        assert np.array_equal(rgba("set_ui/font.png"), rgba(run(cli, texts["Font"])))
        return
    cli("atlas --spec", write("set.toml", entry), "-o", "set.png")
    assert_holds("set.png", wanted, entry)
    download = write(f"downloads/{shown['file']}", desk.call("picture"))
    if kind != "edge":
        assert np.array_equal(animation(download)[0], animation(shown["file"])[0])


def test_a_level_shows_only_the_variant_that_was_taken():
    desk = Desk("sprites/oak")
    shown = desk.show(edits={"variant": 2})
    oak = cels_of(shown["picture"])(2)[0]
    write("world.toml", f'size = {max(oak.shape)}\n{texts_of(shown)["Spec entry"]}symbol = "T"')
    level = rgba(pxbake.bake_map("TTTT\n", "world.toml"))
    assert (level[..., 3] > 0).sum() == 4 * (oak[..., 3] > 0).sum()


def test_an_edges_knob_leaves_a_materials_of_that_name_alone(cli):
    edge = 'kind = "edge"\nrecipe.wobble = 2\nlayer = [{ material = "top", mask = "land(inset=wobble)" }]'
    desk = Desk(write("materials/edges/own.toml", edge))
    shown = desk.show(edits={"set.top": "cobbles", "set.wobble": 1})
    assert_holds(run(cli, texts_of(shown)["Command"]), on_the_page(desk, shown, "edge"), "")


def test_the_tuning_of_ones_own_file_is_lines_to_put_in_it():
    shown = Desk(write("materials/own.toml", 'extends = "stone"')).show(edits={"set.roughness": 0.2, "seed": 3})
    assert texts_of(shown)["TOML"] == (
        "# Set these in materials/own.toml, and bake it with\n# pxbake tile own --seed 3\n\n[recipe]\nroughness = 0.2\n"
    )


SPILLS = 'kind = "edge"\nlayer = [{ material = "top", mask = "land() or shift(land(), 0, 4)" }]'


@pytest.mark.parametrize(
    ("start", "edits", "command"),
    [
        ("edges/spills", {}, "terrain grass --edge spills --size 16"),
        ("edges/cliff", {"set.trim": "transparent"}, "terrain grass --edge cliff --trim transparent --size 16"),
        ("water", {"fps": 100}, "tile water --fps 100 -o water.webp"),
        ("fire/torch", {"fps": 100}, "fire torch --fps 100 -o torch.webp"),
        ("fire/torch", {"own_sources": False}, "fire torch --stroke 900,900"),
    ],
)
def test_what_the_command_refuses_is_its_own_error_on_the_page(start, edits, command, cli):
    write("materials/edges/spills.toml", SPILLS)
    shown = Desk(start).call("show", edits=edits)
    assert not shown.get("texts")
    assert cli(command, status=1) == f"error: {shown.get('error') or shown['refusal']}\n"


@pytest.mark.parametrize("own_scene", [False, True])
def test_a_scene_keeps_a_background_that_the_project_hides(own_scene, cli):
    write("materials/woodgrain.toml", 'extends = "lava"')
    desk = Desk(write("mine.toml", 'extends = "sketch"') if own_scene else "fire/sketch")
    desk.edits = {"size": "40x40", "frames": 3}
    shown = desk.show()
    wanted, scene = on_the_page(desk, shown, "scene"), texts_of(shown)["Scene"]
    write("mine.toml" if own_scene else "my_sketch.toml", scene)
    assert_holds(run(cli, scene), wanted, scene)


def test_the_colour_strip_has_just_the_pictures_colours():
    desk = Desk("sprites/oak", write("game.hex", "000000\n226622\n55aa55\n884422\nff00ff\n"))
    shown = desk.show(edits={"variants": 1})
    pixels = rgba(Image.open(io.BytesIO(desk.call("picture")))).reshape(-1, 4)
    colors = {to_hex(tuple(color[:3])) for color in pixels.tolist() if color[3]}
    assert {color for ramp in shown["ramps"] for color in ramp} == colors


def test_a_light_that_changes_nothing_says_so():
    write("materials/sprites/flat.toml", f'kind = "sprite"\n{GREYS}recipe.tone = "canvas().x / 4"')
    assert "draws its own light" in Desk("sprites/flat").show()["idle"]["light"]
    assert not Desk("sprites/oak").show()["idle"]


def test_a_panel_is_shown_as_a_larger_size_bakes_it(cli):
    picture = Desk("sprites/panel").show()["picture"]
    (stretched,) = cels_of(picture)(places_of(picture)[-1, 0])
    cli("sprite panel --size {1}x{0}".format(*stretched.shape))
    assert stretched.shape[1] > 100
    assert np.array_equal(stretched, rgba("panel.png"))
