"""Aseprite's own files and its exported sheets give the frames that it shows."""

import json
import struct
import tracemalloc
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pxbake.errors import PxbakeError
from pxbake.imported.art import DIRECTIONS, Tag
from pxbake.imported.aseprite import read_aseprite
from pxbake.imported.files import read_art
from pxbake.read.inputs import Inputs
from tests.imported import drawn
from tests.imported.drawn import BLUE, CLEAR, GREEN, RED, aseprite, cel, exported, layer, pixels, poses
from tests.support import write


def shown(data):
    return [[list(map(tuple, row)) for row in frame] for frame in read_aseprite(data).frames.tolist()]


def dot(color, **place):
    return cel(pixels([color]), **place)


def test_layers_are_drawn_from_the_bottom_up_and_cut_to_the_canvas():
    cels = [
        cel(pixels([RED] * 3, [BLUE] * 3), x=-1, y=-1),
        cel(pixels([CLEAR, GREEN, GREEN, GREEN]), layer=1, raw=True),
    ]
    outside = [dot(RED, layer=2, x=-5), dot(RED, layer=3, y=9)]
    data = aseprite((3, 2), [*[layer()] * 4, *reversed(cels), *outside])
    assert shown(data) == [[[BLUE, GREEN, GREEN], [CLEAR] * 3]]


def test_hidden_and_reference_layers_are_left_out_whatever_their_blend_mode():
    layers = [
        layer(flags=0, blend=1),
        layer(flags=drawn.VISIBLE | drawn.REFERENCE),
        layer(flags=0, kind=drawn.GROUP),
        layer(kind=drawn.GROUP, level=1),
        layer(level=2),
        # Unless the file says that groups have an opacity, theirs is 0.
        layer(kind=drawn.GROUP, opacity=0),
        layer(level=1),
    ]
    cels = [dot(RED, layer=number, x=x) for x, number in enumerate([0, 1, 4, 6])]
    assert shown(aseprite((4, 1), layers + cels)) == [[[CLEAR, CLEAR, CLEAR, RED]]]


def test_a_linked_cel_shows_an_earlier_one_and_z_moves_a_cel_among_the_layers():
    first = [layer(), layer(), dot(RED), dot(BLUE, layer=1)]
    second = [drawn.linked_cel(0, z=1), drawn.linked_cel(0, layer=1)]
    data = aseprite((1, 1), first, second, [], durations=[100, 250, 50])
    assert shown(data) == [[[BLUE]], [[RED]], [[CLEAR]]]
    assert read_aseprite(data).durations == (100, 250, 50)


def test_the_opacities_of_pixel_cel_and_layer_multiply():
    under, over = np.random.default_rng(1).integers(0, 256, (2, 32, 32, 4), np.uint8)
    data = aseprite((32, 32), [layer(), layer(opacity=204), cel(under), cel(over, layer=1, opacity=200)])
    over[..., 3] = np.round(over[..., 3] * (160 / 255))
    expected = np.asarray(Image.alpha_composite(Image.fromarray(under), Image.fromarray(over)), int)
    # Rounding tells more where there is hardly any alpha.
    assert np.abs(read_aseprite(data).frames[0] - expected)[expected[..., 3] > 100].max() <= 2
    alone = aseprite((1, 1), [layer(opacity=128), dot(RED)])
    assert shown(alone) == [[[(*RED[:3], 128)]]]


@pytest.mark.parametrize("palette", [drawn.palette, drawn.short_palette])
def test_the_transparent_index_shows_only_on_a_background(palette):
    chunks = [palette([RED, GREEN, BLUE]), cel(pixels([0, 1, 2]))]
    assert shown(aseprite((3, 1), [layer(), *chunks], depth=8, clear_index=1)) == [[[RED, CLEAR, BLUE]]]
    background = layer(flags=drawn.VISIBLE | drawn.BACKGROUND)
    assert shown(aseprite((3, 1), [background, *chunks], depth=8, clear_index=1)) == [[[RED, GREEN, BLUE]]]


def test_a_palette_has_alpha_and_may_change_from_frame_to_frame():
    glass = (1, 2, 3, 99)
    first = [drawn.palette([RED, glass, BLUE]), drawn.short_palette([RED] * 3), layer(), cel(pixels([1, 2]))]
    data = aseprite((2, 1), first, [drawn.palette([GREEN], first=2), drawn.linked_cel(0)], depth=8)
    assert shown(data) == [[[glass, BLUE]], [[glass, GREEN]]]


def test_greys_and_six_bit_palettes():
    assert shown(aseprite((1, 1), [layer(), dot((70, 200))], depth=16)) == [[[(70, 70, 70, 200)]]]
    old = drawn.short_palette([CLEAR, (63, 0, 32)], kind=0x0011)
    assert shown(aseprite((1, 1), [old, layer(), dot(1)], depth=8)) == [[[(255, 0, 130, 255)]]]


def test_a_tilemap_lays_its_tiles_flipped_and_turned():
    tile = pixels([RED, GREEN], [BLUE, CLEAR])
    across, down, diagonal = 2**31, 2**30, 2**29
    cells = [[1, 0, 1 | across], [1 | down, 1 | diagonal | across, 7]]
    chunks = [drawn.tileset(np.stack([0 * tile, tile])), layer(kind=drawn.TILEMAP), drawn.tilemap_cel(cells)]
    rows = [[tile, 0 * tile, tile[:, ::-1]], [tile[::-1], np.rot90(tile, -1), 0 * tile]]
    assert np.array_equal(read_aseprite(aseprite((6, 4), chunks)).frames[0], np.vstack(list(map(np.hstack, rows))))


def test_tags_and_pivots_are_read_and_other_chunks_passed_over():
    tags = drawn.tags(("walk", 0, 1), ("épée", 1, 2, 3, 2))
    slices = drawn.pivot("feet", (0, 8, 15), nine=True), drawn.pivot("hand", (0, 3, 9), (2, 4, 7))
    art = read_aseprite(drawn.flat_aseprite(poses(3), tags, drawn.chunk(0x7777, b"new"), *slices))
    assert art.tags == (Tag("walk", 0, 1), Tag("épée", 1, 2, "pingpong_reverse", 2))
    assert art.pivots == {"feet": {0: (8, 15)}, "hand": {0: (3, 9), 2: (4, 7)}}


@pytest.mark.parametrize(
    ("direction", "repeat", "played"),
    [
        *zip(DIRECTIONS, [0] * 4, ["123", "321", "1232", "3212"], strict=True),
        *zip(DIRECTIONS, [1] * 4, ["123", "321", "123", "321"], strict=True),
        *zip(DIRECTIONS, [2, 2, 2, 3], ["123123", "321321", "12321", "3212321"], strict=True),
    ],
)
def test_a_tag_plays_in_its_direction(direction, repeat, played):
    assert Tag("a", 1, 3, direction, repeat).played(5) == list(map(int, played))
    assert set(Tag("a", 2, 2, direction, repeat).played(5)) == {2}


@pytest.mark.parametrize(
    ("chunks", "flags", "said"),
    [
        ([layer("shade", blend=1), dot(RED)], 1, "the layer 'shade' has the blend mode Multiply"),
        ([layer("fx", kind=drawn.GROUP, blend=16), layer(level=1), dot(RED, layer=1)], 3, "'fx' .* Addition"),
        ([layer("fx", kind=drawn.GROUP, opacity=9), layer(level=1), dot(RED, layer=1)], 3, "'fx' has an opacity"),
        (
            [drawn.tileset(poses(1), is_external=True), layer("map", kind=drawn.TILEMAP), drawn.tilemap_cel([[1]])],
            1,
            "'map' takes its tiles from another file",
        ),
        ([layer(), drawn.any_cel(9, b"")], 1, "a cel of kind 9"),
        ([layer(), drawn.linked_cel(0)], 1, "links to a cel that isn't there"),
        ([dot(RED)], 1, "a layer that isn't there"),
    ],
)
def test_what_is_not_drawn_rightly_is_refused_by_name(chunks, flags, said):
    with pytest.raises(PxbakeError, match=said):
        read_aseprite(aseprite((1, 1), chunks, flags=flags))


def test_a_file_cut_short_anywhere_is_refused():
    data = drawn.flat_aseprite(poses(2), drawn.tags(("walk", 0, 1)))
    for length in range(len(data)):
        with pytest.raises(PxbakeError, match="damaged"):
            read_aseprite(data[:length])


def test_a_small_file_that_claims_much_is_refused_unpacked():
    def claiming(side):
        return [layer(), drawn.any_cel(2, struct.pack("<HH", side, side) + zeros)]

    zeros = zlib.compress(bytes(8_000_000))
    claims = {
        "doesn't hold the 0x0 pixels": aseprite((1, 1), claiming(0)),
        "doesn't hold the 4x4 pixels": aseprite((1, 1), claiming(4)),
        "a cel has 4,294,836,225 pixels": aseprite((1, 1), claiming(65_535)),
        "layers and frames come to": aseprite((1, 1), claiming(8_000), *[[drawn.linked_cel(0)]] * 9),
        "9 frames of 8000x8000": aseprite((8_000, 8_000), *[[]] * 9),
    }
    tracemalloc.start()
    try:
        for said, data in claims.items():
            with pytest.raises(PxbakeError, match=said):
                read_aseprite(data)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def read(path="hero.json"):
    return read_art(Path(path), Inputs())


@pytest.mark.parametrize("form", [{}, {"as_array": True}, {"trim": True}, {"trim": True, "inner_padding": 2}], ids=str)
def test_an_export_gives_what_the_file_itself_does(form):
    frames, durations = poses(12, (12, 20)), list(range(50, 170, 10))
    tags = [
        {"name": "walk", "from": 0, "to": 3},
        {"name": "hit", "from": 4, "to": 11, "direction": "reverse", "repeat": "2"},
    ]
    keys = [{"frame": 0, "bounds": {"x": 1, "y": 2, "w": 4, "h": 4}, "pivot": {"x": 5, "y": 17}}]
    slices = [{"name": "box", "keys": [{"frame": 0, "bounds": keys[0]["bounds"]}]}, {"name": "feet", "keys": keys}]
    exported("art/hero.json", frames, durations, frameTags=tags, slices=slices, **form)
    chunks = drawn.tags(("walk", 0, 3), ("hit", 4, 11, 1, 2)), drawn.pivot("feet", (0, 6, 19))
    own, export = read_aseprite(drawn.flat_aseprite(frames, *chunks, durations=durations)), read("art/hero.json")
    assert np.array_equal(export.frames, frames)
    assert export[1:] == own[1:]


def test_an_export_is_read_as_people_keep_it():
    document = exported("hero.json", poses(12), [100] * 12)
    document["meta"]["image"] = "C:\\Users\\artist\\game\\hero-sheet.png"
    write("HERO.JSON", "\ufeff" + json.dumps(document, indent=2, sort_keys=True).replace("\n", "\r\n"))
    assert np.array_equal(read("HERO.JSON").frames, poses(12))


def test_a_frame_that_a_packer_turned_is_turned_back():
    (frame,) = poses(1, (8, 12))
    drawn.save("hero.png", np.rot90(frame, -1))
    write("hero.json", json.dumps({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 12}, "rotated": True}]}))
    assert np.array_equal(read().frames[0], frame)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("hero 2.", "hero 3.", "without Ignore Empty"),
        ("hero 2.", "hero (arm) 0.", "without Split Layers"),
        ("hero 2.", "hero 1.", "lists 'hero 1.aseprite' twice"),
        ('"w": 48', '"w": 64', "a sheet of 64x16, but hero-sheet.png is 48x16"),
        ('"x": 32', '"x": 40', "hero 2.aseprite: this frame lies outside the sheet"),
        ("hero-sheet", "gone", "can't read gone.png"),
        ('"frames"', '"layers"', "lists no frames"),
        ('"forward"', '"sideways"', r"frameTags\[1\].direction: unknown choice"),
        ("}}", "}", "bad JSON"),
    ],
)
def test_an_export_that_would_come_out_wrong_is_refused(old, new, said):
    tag = {"name": "walk", "from": 0, "to": 1, "direction": "forward"}
    document = exported("hero.json", poses(3), [100] * 3, frameTags=[tag])
    write("hero.json", (json.dumps({**document, "end": {}})).replace(old, new))
    with pytest.raises(PxbakeError, match=said):
        read()
