"""`pxbake map`, with flat colours, so that a pixel tells which ground lies there."""

import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.layout import BLOB47, NEIGHBOURS
from tests.atlas.specs import write_spec
from tests.support import animation, cells, read_json, rgba, snapshot, write

COLORS = {"sea": "#00f", "sand": "#ff0", "turf": "#0f0", "rock": "#888", "road": "#f00"}
SEA = {"material": "sea.toml", "symbol": "~"}
SAND = {"material": "sand.toml", "over": "sea", "symbol": "."}
TURF = {"material": "turf.toml", "over": "sand", "symbol": '"'}
ROCK = {"material": "rock.toml", "over": "transparent", "symbol": "#"}
ISLAND = '~~~~~~~~\n~.....~~\n~.""".~~\n~."....~\n~...~~~~\n~~~~~~.~\n'
FLAT = {"rim": 0, "shadow": 0}


@pytest.fixture(autouse=True)
def flat_materials(in_empty_folder):
    for name, color in COLORS.items():
        write(f"{name}.toml", f'ramp = ["{color}", "{color}"]\nrecipe.tone = 0')


def draw(level, *entries, **top):
    Path("w.lock").unlink(missing_ok=True)
    return rgba(pxbake.bake_map(level, write_spec(*entries, **top)))


def grounds_at_middles(pixels, symbols):
    by_color = {bytes.fromhex("".join(2 * digit for digit in COLORS[name][1:])): mark for mark, name in symbols.items()}
    return "".join("".join(by_color.get(bytes(pixel[:3]), " ") for pixel in row) + "\n" for row in pixels[4::8, 4::8])


@pytest.mark.parametrize("layout", ["blob47", "corner16"])
def test_a_symbol_means_the_same_place_in_both_layouts(layout):
    pixels = draw(ISLAND, SEA, SAND, TURF, layout=layout, **FLAT)
    assert pixels.shape == (48, 64, 4)
    assert grounds_at_middles(pixels, {"~": "sea", ".": "sand", '"': "turf"}) == ISLAND


def test_a_line_of_the_legend_is_an_entry_with_that_symbol():
    lines = ["[legend]", '"~" = { material = "sea.toml" }', '"." = { material = "sand.toml", over = "sea" }']
    lines.append("""'"' = { material = "turf.toml", over = "sand" }""")
    write("legend.toml", "size = 8\n" + "\n".join(lines))
    assert np.array_equal(rgba(pxbake.bake_map(ISLAND, "legend.toml")), draw(ISLAND, SEA, SAND, TURF))


def test_every_cell_gets_the_tile_of_its_neighbours_and_a_terrain_counts_as_its_base(cli):
    dice = np.random.default_rng(1)
    is_turf = np.pad(dice.random((10, 14)) < 0.2, 3)
    is_land = np.any([np.roll(is_turf, way, (0, 1)) for way in ((0, 0), *NEIGHBOURS)], axis=0) | (
        dice.random(is_turf.shape) < 0.4
    )
    level = "".join("".join(row) + "\n" for row in np.where(is_turf, '"', np.where(is_land, ".", "~")))
    pixels = draw(level, SEA, SAND, TURF)
    cli("atlas --spec w.toml")
    sheet = cells("atlas.png")
    for (y, x), turf in np.ndenumerate(is_turf):
        framed = np.pad(is_turf if turf else is_land, 1, "edge")
        mask = BLOB47.mask_of(
            sum(int(framed[y + 1 + down, x + 1 + right]) << bit for bit, (right, down) in enumerate(NEIGHBOURS))
        )
        name = f"turf-sand_m{mask}" if turf else f"sand-sea_m{mask}" if is_land[y, x] else "sea"
        assert np.array_equal(pixels[8 * y : 8 * y + 8, 8 * x : 8 * x + 8], sheet[name])


def test_past_the_border_the_ground_goes_on_and_short_lines_end_in_nothing():
    pixels = draw("####\n####\n##\n", ROCK)
    assert pixels[:, :8, 3].all()
    assert pixels[:8, :, 3].all()
    assert not pixels[16:, 16:, 3].any()


@pytest.mark.parametrize("layout", ["blob47", "corner16"])
def test_a_ground_with_two_bases_takes_the_one_that_is_there(layout):
    level = "~~~~.....\n~=~~..=..\n~~~~.....\n"
    roads = {"material": "road.toml", "over": "sea", "symbol": "="}, {"material": "road.toml", "over": "sand"}
    pixels = draw(level, SEA, SAND, *roads, layout=layout, **FLAT)
    assert grounds_at_middles(pixels, {"~": "sea", ".": "sand", "=": "road"}) == level
    assert (pixels[8, 8, :3].tolist(), pixels[8, 48, :3].tolist()) == ([0, 0, 255], [255, 255, 0])


@pytest.mark.parametrize("layout", ["blob47", "corner16"])
def test_a_terrain_may_end_against_its_base_on_a_lower_layer(layout):
    together = draw("~~~~~\n~~.~~\n~~~~~\n", SEA, SAND, layout=layout)
    assert np.array_equal(draw("~~~~~\n~~~~~\n~~~~~\n---\n\n  .\n", SEA, SAND, layout=layout), together)


def test_props_stand_on_their_cells_bottom_centre_the_lower_in_front():
    for name, color in (("a", "#f00"), ("b", "#0f0")):
        Image.new("RGB", (6, 20), color).save(f"{name}.png")
    props = {"image": "a.png", "symbol": "a"}, {"image": "b.png", "symbol": "b", "anchor": [1, 18]}
    pixels = draw("~~~\n~~~\n~~~\n~~~\n---\n\n\n a\n---\n\n b\n", SEA, *props)
    red, green = (pixels[..., channel] == 255 for channel in (0, 1))
    assert np.array_equal(np.argwhere(red)[[0, -1]], [[4, 9], [23, 14]])
    assert red.sum() == 6 * 20
    assert np.array_equal(np.argwhere(green)[[0, -1]], [[0, 11], [17, 16]])


@pytest.mark.parametrize(
    ("level", "corner"),
    [
        ("\n /#\n###", (0, 0, 0, 0)),
        ("~~~\n~/#\n###", (0, 0, 255, 255)),
        ("~~~\n~~~\n---\n\n /#\n###", (0, 0, 255, 255)),
    ],
)
def test_a_slope_takes_the_base_that_lies_behind_it(level, corner):
    rock = ROCK | {"edge": "square", "slopes": ["1:1"]}
    wet = {"material": "rock.toml", "over": "sea", "edge": "cap", "trim": "turf.toml", "slopes": ["1:1"]}
    tile = draw(level, SEA, rock, wet, size=16)[16:32, 16:32]
    assert tuple(tile[0, 0]) == corner
    assert (tile == (0, 255, 0, 255)).all(axis=2).any() == ("~" in level)


def test_slopes_are_of_the_terrain_under_them(cli):
    earth = {"material": "earth", "over": "transparent", "edge": "cap", "slopes": ["1:1", "1:2"], "symbol": "#"}
    pixels = draw("\n  /#\\\\\n#######\n#######\n", earth, size=16)
    cli("atlas --spec w.toml")
    names = {tile.tobytes(): name.partition("_")[2] for name, tile in cells("atlas.png").items()}
    rows = [[names[tile.tobytes()] for tile in np.split(row, 7, 1)] for row in np.split(pixels, 4)]
    assert rows[1][2:6] == ["slope_up", "m124", "gentle_down_left", "gentle_down_right"]
    assert rows[2][1:] == [
        "m124",
        "slope_up_under",
        "m255",
        "gentle_down_left_under",
        "gentle_down_right_under",
        "m124",
    ]


@pytest.mark.parametrize("layout", ["blob47", "corner16"])
def test_changing_one_cell_changes_only_its_neighbours(layout):
    dice = random.Random(1)
    rows = [[dice.choice("~..") for _ in range(12)] for _ in range(9)]
    entries = {"material": "stone", "symbol": "~"}, {"material": "grass", "over": "stone", "symbol": "."}

    def picture():
        return draw("".join("".join(row) + "\n" for row in rows), *entries, variants=4, layout=layout)

    before = picture()
    rows[4][5] = "~" if rows[4][5] == "." else "."
    rows.append(rows[-1])
    changed = np.argwhere((picture()[:72] != before).any(axis=2)) // 8
    assert len(changed)
    assert (np.abs(changed - [4, 5]) <= 1).all()


def test_weights_and_the_seed_pick_the_variants():
    stone = {"material": "stone", "symbol": "#", "variants": 3, "weights": [6, 2, 0], "seed": 1}
    one, other = (draw(("#" * 40 + "\n") * 40, stone, seed=seed) for seed in (1, 2))
    tiles = one.reshape(40, 8, 40, 8, 4).swapaxes(1, 2).reshape(-1, 8, 8, 4)
    shares = [(tiles == rgba(pxbake.bake("stone", 8, variant=k))).all(axis=(1, 2, 3)).mean() for k in range(3)]
    assert shares == pytest.approx([0.75, 0.25, 0], abs=0.03)
    assert (one != other).any()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "   \n") + "\n \n\n",
        lambda text: text.rstrip("\n").replace("---", "\n-----  things"),
        lambda text: "--- ground\n" + text.replace(" ", "\u00a0"),
        lambda text: text.replace("é", "e\u0301").replace("≈", "≈\ufe0f"),
    ],
)
def test_a_level_as_people_save_it_gives_the_same_map(cli, saved):
    text = "≈≈≈≈\n≈é≈≈\n≈≈≈≈\n---\n\n  #\n"
    spec = write_spec({**SEA, "symbol": "≈"}, {**SAND, "symbol": "é"}, ROCK)
    cli(f"map {write('saved.txt', saved(text))} --spec {spec}")
    assert np.array_equal(rgba("saved.png"), rgba(pxbake.bake_map(text, spec)))


def test_the_background_and_the_backdrops_lie_behind_the_level():
    Image.fromarray(np.array([[[255, 0, 0], [0, 255, 0], [0, 0, 255]]] * 2, np.uint8)).save("far.png")
    Image.new("RGB", (1, 3), "#fff").save("near.png")
    backdrops = [{"image": "far.png", "y": 2}, {"image": "near.png", "y": 3}, {"image": "near.png"}]
    pixels = draw("\n\n ~\n", SEA, background="#123", backdrop=backdrops)[..., :3]
    assert [bytes(pixel).hex()[::2] for pixel in pixels[:7, 4]] == ["123", "123", "0f0", "fff", "fff", "fff", "123"]
    assert (pixels[-1, 0].tolist(), pixels[-1, 8].tolist()) == ([255, 255, 255], [0, 0, 255])


def test_an_animated_level_loops_with_what_it_uses(cli):
    water, slime = {"material": "water", "symbol": "~"}, {"material": "slime", "fps": 7, "symbol": "s"}
    cli("map -o a.gif --spec", write_spec(water, slime), write("a.txt", "~"))
    cli("tile water --size 8 -o w.gif")
    assert np.array_equal(animation("a.gif")[0], animation("w.gif")[0])
    assert "(water: 8 at 6; slime: 8 at 7)" in cli("map -o a.gif --spec w.toml", write("a.txt", "~s"), status=1)


def test_a_prop_moves_on_ground_that_is_still(cli):
    Image.fromarray(np.array([[[255, 0, 0], [0, 255, 0]]], np.uint8)).save("lamp.png")
    spec = write_spec(SEA, {"image": "lamp.png", "frames": 2, "fps": 5, "symbol": "i"})
    cli(f"map -o a.gif --spec {spec}", write("a.txt", "~\n---\ni\n"))
    frames, durations = animation("a.gif")
    assert [frame[..., :2].max(axis=(0, 1)).tolist() for frame in frames] == [[255, 0], [0, 255]]
    assert durations == [200, 200]


def test_a_level_of_over_a_million_pixels_is_drawn_to_its_last_row():
    level = ("~" * 128 + "\n") * 130 + "=" * 128 + "\n"
    pixels = draw(level, SEA, {"material": "road.toml", "symbol": "="})
    assert (pixels[:-8] == (0, 0, 255, 255)).all()
    assert (pixels[-8:] == (255, 0, 0, 255)).all()


def test_a_picture_writes_nothing_else_and_scales(cli):
    write_spec(SEA, SAND, TURF, path="world.toml")
    before = snapshot().keys() | {Path(write("level.txt", ISLAND))}
    cli("map level.txt --scale 3 --seed 4")
    assert snapshot().keys() - before == {Path("level.png")}
    assert np.array_equal(
        rgba("level.png"), rgba(pxbake.bake_map("level.txt", "world.toml", seed=4)).repeat(3, 0).repeat(3, 1)
    )


def test_a_map_file_comes_with_its_sheet_and_passes_the_check(cli):
    write_spec(SEA, SAND, TURF, path="world.toml", formats=[])
    line = f"map {write('level.txt', ISLAND)} -o out/a.tmx -o out/a.tscn"
    cli(f"{line} --depfile a.d")
    assert {path.name for path in Path("out").iterdir()} == {"a.tmx", "a.tscn", "world.png", "world.tsx", "world.tres"}
    assert Path("a.d").read_text().startswith("out/a.tmx ")
    assert all(
        f"\n{name}:" in Path("a.d").read_text() for name in ("level.txt", "world.toml", "world.lock", "sea.toml")
    )
    cli(f"{line} --check")
    write("level.txt", ISLAND.replace('"', "."))
    assert "out/a.tmx has" in cli(f"{line} --check", status=1)


def test_the_specs_output_is_the_sheet_that_a_map_refers_to(cli):
    write_spec(SEA, path="world.toml", output="art/tiles.png")
    cli(f"map {write('level.txt', '~')} -o maps/a.tmx")
    assert 'source="../art/tiles.tsx"' in Path("maps/a.tmx").read_text()
    cli("atlas --spec world.toml --check")


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj", "a.tscn"])
def test_a_map_that_was_edited_is_not_replaced_without_force(cli, name):
    write_spec(SEA, path="world.toml")
    line = f"map {write('level.txt', '~')} -o {name}"
    cli(line)
    write(name, Path(name).read_text().replace("layer 1", "mine"))
    assert "--force" in cli(line, status=1)
    assert "mine" in Path(name).read_text()
    cli(f"{line} --force")


def test_the_error_blames_the_neighbour_that_no_base_allows():
    road = {"material": "road.toml", "over": "sand", "symbol": "="}
    with pytest.raises(pxbake.PxbakeError, match="'turf' meets 'sea'") as caught:
        draw('...\n.".\n..~\n', SEA, SAND, road, {"material": "turf.toml", "over": "road"}, TURF)
    assert "leave out `over`" in caught.value.hint


def test_a_tile_that_covers_leaves_out_those_beneath_and_their_neighbours_join_on(cli):
    write("level.txt", "###\n---\n b\n")
    layers = {}
    for covers in (False, True):
        spec = write_spec(ROCK, {"sprite": "bridge", "tile": True, "covers": covers, "symbol": "b"})
        cli(f"map level.txt --spec {spec} -o level.tmj")
        layers[covers] = read_json("level.tmj")["layers"][0]["data"]
    left, middle, right = layers[False]
    assert middle
    assert layers[True] == [left, 0, right]


def test_a_prop_cannot_cover():
    with pytest.raises(pxbake.PxbakeError, match="only a tile covers"):
        draw("T\n", {"sprite": "oak", "covers": True, "symbol": "T"})


def test_one_ground_has_another_edge_against_another_base():
    earth = {"material": "earth", "edge": "cap"}
    pixels = draw(
        "~~\n---\n\n#####\n",
        SEA,
        {**earth, "over": "transparent", "symbol": "#"},
        {**earth, "over": "sea", "set": {"cap_depth": 0}},
        size=16,
    )
    red, green = pixels[17, [8, 72], :2].T
    assert (green > red).tolist() == [False, True]
