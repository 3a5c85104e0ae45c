"""Shadows, halos and flips."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.asset.lit import with_light
from pxbake.asset.shadow import Footing, Shadow
from pxbake.field.grid import Take
from pxbake.projection import ISOMETRIC, SQUARE
from pxbake.read.table import Table
from pxbake.workers import Workers
from tests.atlas.specs import tileset, write_spec
from tests.support import cells, material, read_json, rgba, trimmed, write

LAWN = {"material": "lawn", "symbol": "."}
FIELD = ".......\n" * 7
ONE_PROP = FIELD + "---\n\n\n\n\n   a\n"
POST = (
    'kind = "sprite"\nsize = 32\nramp = ["#000", "#f00"]\n{}\n[recipe]\ntone = 1\nalpha = "box((14, 0), (4, 32)).mask"'
)
LIT = {"drop_shadow": 0.6, "halo": {"color": "#fab43e", "radius": 20}}


def level(prop, **top):
    Path("w.lock").unlink(missing_ok=True)
    return rgba(pxbake.bake_map(ONE_PROP, write_spec(LAWN, {"symbol": "a", **prop}, size=16, **top)))


def on_its_own(prop, **top):
    """As the level would show it on nothing."""
    Path("w.lock").unlink(missing_ok=True)
    text = "       .\n\n\n\n   a\n\n\n.\n"
    return rgba(pxbake.bake_map(text, write_spec(LAWN, {"symbol": "a", **prop}, size=16, **top)))[:112, :112]


def shadow_of(pixels):
    return (pixels[..., 3] > 0) & (pixels[..., 3] < 255)


def collisions(cli, prop):
    """Each polygon's points, from the prop's anchor."""
    cli("atlas --repack --spec", write_spec(LAWN, prop, size=16))
    frame = next(iter(read_json("atlas_props.json")["frames"].values()))
    x, y = (frame["anchor"][axis] * frame["frame"][side] for axis, side in ("xw", "yh"))
    points = []
    for shape in list(tileset("atlas_props.tsx").values())[-1].iter("object"):
        left, top, width, height = (float(shape.get(key, 0)) for key in ("x", "y", "width", "height"))
        corners = " ".join(polygon.get("points") for polygon in shape) or f"0,0 {width},{height}"
        points += [np.array(corner.split(","), float) + np.array([left - x, top - y]) for corner in corners.split()]
    return np.round(points, 1).tolist()


@pytest.mark.parametrize("shown", [{"sprite": "oak"}, {"sprite": "brazier", "anchor": [3, 20]}, {"image": "pot.png"}])
def test_the_prop_keeps_its_pixels_and_its_place(cli, shown):
    cli("sprite barrel -o pot.png")
    plain, lit = on_its_own(shown), on_its_own(shown | LIT)
    assert np.array_equal(lit * (lit[..., 3:] == 255), plain)
    assert shadow_of(lit).sum() > 400


@pytest.mark.parametrize("solid", [True, "shape"])
@pytest.mark.parametrize("sprite", ["oak", "rock"])
def test_neither_collides_however_strong(cli, sprite, solid):
    prop = {"sprite": sprite, "solid": solid}
    assert collisions(cli, prop | LIT) == collisions(cli, prop) != []


@pytest.mark.parametrize(("light", "way"), [("top-left", 1), ("right", -1), ("top", 0)])
def test_a_shadow_lies_on_the_ground_away_from_the_light(light, way):
    write("post.toml", POST.format(""))
    rows, columns = np.nonzero(shadow_of(on_its_own({"sprite": "post.toml"}, drop_shadow=0.3, light=light)))
    assert np.sign(round((columns.mean() + 0.5 - 56) / 2)) == way
    assert 74 <= rows.min() < rows.max() <= 88


@pytest.mark.parametrize("projection", [SQUARE, ISOMETRIC])
@pytest.mark.parametrize("light", ["top-left", "top", "bottom-right"])
def test_the_frame_has_room_for_any_shadow(projection, light):
    """Nothing in its outermost rows and columns has been pressed in from beyond."""
    block = material(write("b.toml", POST.format("").replace("box((14, 0), (4, 32))", "disc((16, 12), 20)")), "sprite")
    lit = with_light(block, Table.of({"drop_shadow": 0.3, "light": light}), projection)
    silhouette = np.pad(block.body(block.bake([Take()], Workers(1)).shades)[0], 40)
    rows, columns = np.nonzero(lit.shadow.cast(silhouette, Footing.of(silhouette, 72)))
    left, top, right, bottom = lit.margins
    assert 40 - left <= columns.min() < columns.max() < 72 + right
    assert 40 - top <= rows.min() < rows.max() < 72 + bottom


def test_an_entry_overrides_the_top_and_tiles_have_none():
    plain = level({"sprite": "rock"})
    assert np.array_equal(level({"sprite": "rock", "drop_shadow": 0}, drop_shadow=0.3), plain)
    assert np.array_equal(level({"sprite": "rock"}, drop_shadow=0.3), level({"sprite": "rock", "drop_shadow": 0.3}))
    assert not np.array_equal(level({"sprite": "rock"}, drop_shadow=0.3), plain)
    tile = {"sprite": "rock", "tile": True}
    assert np.array_equal(level(tile, drop_shadow=0.3), level(tile))


def test_casts_replaces_the_silhouette():
    def area(casts):
        return shadow_of(rgba(pxbake.bake(write("post.toml", POST.format(casts)), drop_shadow=0.3))).sum()

    assert area("casts = false") == area('casts = "0"') == 0
    assert 0 < area('casts = "alpha and canvas().y > 24"') < area("") < area('casts = "disc((16, 16), 15).mask"')


@pytest.mark.parametrize("name", ["lilies", "bones", "banner", "explosion"])
def test_flat_things_and_effects_cast_none(cli, name):
    assert np.array_equal(rgba(pxbake.bake(f"sprites/{name}", drop_shadow=0.3)), rgba(pxbake.bake(f"sprites/{name}")))
    assert "drop_shadow changes nothing" in cli("atlas --spec", write_spec({"sprite": name, "drop_shadow": 0.3}))


def test_a_jump_leaves_its_shadow_on_the_ground_and_padding_is_no_height(cli):
    strip = np.zeros((32, 32, 4), np.uint8)
    strip[18:26, 4:12] = strip[2:10, 20:28] = 255
    Image.fromarray(strip).save("jump.png")
    cli("atlas --spec", write_spec(LAWN, {"image": "jump.png", "frames": 2}, drop_shadow=0.3))
    standing, jumping = (np.nonzero(shadow_of(cel))[0] for cel in cells("atlas_props.png").values())
    assert 22 <= standing.mean() <= 27
    assert 22 <= jumping.mean() <= 27


def test_a_cel_is_the_same_in_any_batch():
    lit = with_light(material("brazier", "sprite"), Table.of(LIT), SQUARE)
    takes = [Take(3, variant, frame) for variant in range(2) for frame in range(3)]
    alone = [lit.bake([take], Workers(1)).shades[0] for take in takes]
    assert np.array_equal(lit.bake(takes, Workers(1)).shades, alone)


def test_a_halo_fades_in_uneven_steps_within_its_radius():
    pixels = rgba(pxbake.bake(write("post.toml", POST.format("")), halo={"color": "#08f", "radius": [30, 30]}))
    light = pixels[shadow_of(pixels)]
    assert (light[:, :3] == (0, 136, 255)).all()
    assert len(set(light[:, 3])) == 4
    assert light[:, 3].min() >= 20
    pool = trimmed(pixels * shadow_of(pixels)[..., None])[..., 3]
    assert 46 <= min(pool.shape) <= max(pool.shape) <= 60
    assert (pool != pool[::-1]).mean() > 0.1


def test_light_maps_leave_the_ground_level_and_have_a_halo_glow(cli):
    cli("sprite rock --drop-shadow 0.3 --halo fab43e --maps normal,height,glow")
    pixels = rgba("rock.png")
    ground, halo = pixels[..., 3] < 255, (pixels[..., :3] == (250, 180, 62)).all(axis=2)
    assert (rgba("rock_normal.png")[ground] == (128, 128, 255, 255)).all()
    assert not rgba("rock_height.png")[ground][:, 0].any()
    assert np.array_equal(rgba("rock_glow.png")[..., 0] > 0, halo)


@pytest.mark.parametrize("own", [{}, {"anchor": [3, 20]}])
def test_a_flip_mirrors_about_the_anchor_and_comes_before_the_shadow(own):
    prop = {"sprite": "palm", **own}
    flipped = on_its_own(prop | {"flip": True, "drop_shadow": 0.3})
    assert np.array_equal(flipped * (flipped[..., 3:] == 255), on_its_own(prop)[:, ::-1])
    unflipped = on_its_own(prop | {"drop_shadow": 0.3})
    assert np.nonzero(shadow_of(flipped))[1].mean() > np.nonzero(shadow_of(unflipped[:, ::-1]))[1].mean() + 6


def test_a_flips_normals_are_mirrored_too(cli):
    cli("sprite palm --maps normal -o a.png")
    cli("sprite palm --maps normal --flip -o b.png")
    plain, flipped = rgba("a_normal.png").astype(int), rgba("b_normal.png")[:, ::-1].astype(int)
    assert np.array_equal(flipped[..., 0] - 128, 128 - plain[..., 0])
    assert np.array_equal(flipped[..., 1:], plain[..., 1:])


def test_a_random_flip_has_mirrored_copies_on_the_sheet(cli):
    cli("atlas --spec", write_spec(LAWN, {"sprite": "palm", "flip": "random", "variants": 2}))
    props = cells("atlas_props.png")
    assert list(props) == ["palm", "palm_mirrored", "palm_v1", "palm_v1_mirrored"]
    assert np.array_equal(props["palm_v1_mirrored"], props["palm_v1"][:, ::-1])


def test_a_level_mirrors_about_half_of_a_random_flip():
    arrow = np.zeros((4, 4, 4), np.uint8)
    arrow[:, 0] = 255
    Image.fromarray(arrow).save("arrow.png")
    spec = write_spec(LAWN, {"image": "arrow.png", "flip": "random", "symbol": "a"})
    drawn = rgba(pxbake.bake_map("a" * 200 + "\n", spec))[-1, :, 3].reshape(200, 8) > 0
    assert np.array_equal(drawn[:, 2], ~drawn[:, 5])
    assert 70 < drawn[:, 5].sum() < 130


def test_an_old_place_goes_on_showing_the_bare_picture(cli):
    def shown(number):
        return rgba(tileset("atlas_props.tsx")[number].find("image").get("source"))

    cli("atlas --spec", write_spec(LAWN, {"sprite": "oak"}, size=16))
    before = shown(0)
    for keys in ({"drop_shadow": 0.3}, LIT, {}):
        cli("atlas --spec", write_spec(LAWN, {"sprite": "oak", **keys}, size=16))
        assert np.array_equal(shown(0), before)
        assert np.array_equal(cells("atlas_props.png")["oak"], rgba(pxbake.bake("oak", **keys)))


@pytest.mark.parametrize(("written", "color"), [("#8a304050", (138, 48, 64, 80)), ("#8a3040", (138, 48, 64, 76))])
def test_a_colour_tints_a_shadow(written, color):
    plain, tinted = (on_its_own({"sprite": "barrel"}, drop_shadow=each) for each in (0.3, written))
    assert (shadow_of(tinted) == shadow_of(plain)).all()
    assert {tuple(pixel) for pixel in tinted[shadow_of(tinted)]} == {color}


def test_on_a_diamond_a_shadow_falls_back_along_its_side():
    shadow = Shadow.away_from("top-left", (0, 0, 0, 80), ISOMETRIC)
    assert shadow.right == -2 * shadow.down > 0
