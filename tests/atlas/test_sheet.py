import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.support import GREYS, PXBAKE, animation, cells, indexed, read_json, rgba, snapshot, write


def spec(*entries, top=""):
    return write("w.toml", top + "".join(f"\n[[tile]]\n{entry}" for entry in entries))


def corners():
    return {
        name: (entry["frame"]["x"], entry["frame"]["y"]) for name, entry in read_json("atlas.json")["frames"].items()
    }


@pytest.mark.parametrize("flags", ["", "--size 12x20 --seed 9 --dither full --light top --scale 2", "--palette p.hex"])
def test_each_cell_is_what_tile_bakes(cli, flags):
    write("p.hex", "000000\n405060\n80a040\n4080f0\nffffff")
    cli(f"atlas stone vines water --variants 3 --extrude 1 --padding 1 --pot {flags}")
    sheet = cells("atlas.png")
    assert len(sheet) == 3 + 3 + 3 * 8
    for variant, suffix in enumerate(["", "_v1", "_v2"]):
        cli(f"tile stone vines --variant {variant} {flags}")
        cli(f"tile water --variant {variant} -o w.gif {flags}")
        for name in ("stone", "vines"):
            assert np.array_equal(sheet[name + suffix], rgba(f"{name}.png"))
        assert np.array_equal([sheet[f"water{suffix}_{frame}"] for frame in range(8)], animation("w.gif")[0])


def test_an_entry_has_its_own_settings_and_a_flag_beats_the_spec(cli):
    entries = (
        'material = "stone"\nname = "a"\nseed = 5\nset.crack_width = 0.3',
        'material = "stone"\nramp = ["#000", "#fff"]',
    )
    cli("atlas --size 8 --spec", spec(*entries, top="size = 16\nemboss = 1"))
    sheet = cells("atlas.png")
    assert np.array_equal(sheet["a"], rgba(pxbake.bake("stone", 8, 5, emboss=1, set={"crack_width": 0.3})))
    assert set(np.unique(sheet["stone"])) == {0, 255}


def test_extrusion_repeats_edges_and_corners(cli):
    cli("atlas stone --extrude 2")
    assert np.array_equal(indexed("atlas.png")[0], np.pad(pxbake.bake("stone").indices, 2, "edge"))


def test_past_256_colours_the_sheet_is_rgba_and_exact(cli):
    for name, end in (("a", "#f00"), ("b", "#00f")):
        write(f"{name}.toml", f'ramp = {{ through = ["#000", "{end}"], steps = 200 }}\nrecipe.value = "fbm()"')
    cli("atlas a.toml b.toml")
    with Image.open("atlas.png") as image:
        assert image.mode == "RGBA"
    assert np.array_equal(cells("atlas.png")["b"], rgba(pxbake.bake("b.toml")))


def test_an_animation_keeps_to_one_row_or_takes_whole_rows(cli):
    entries = [
        'material = "stone"',
        'material = "water"\nframes = 4',
        'material = "slime"\nframes = 6',
        'material = "dirt"',
    ]
    cli("atlas --spec", spec(*entries, top="size = 1\ncolumns = 4"))
    assert [corners()[name] for name in ("stone", "water_0", "slime_0", "slime_5", "dirt")] == [
        (0, 0),
        (0, 1),
        (0, 2),
        (1, 3),
        (0, 4),
    ]


def test_no_edit_to_the_spec_moves_a_tile(cli):
    stone, grass, water, dirt = (f'material = "{name}"' for name in ("stone", "grass", "water", "dirt"))
    known = {}
    for entries in (
        [stone, grass, water],
        [water, dirt, stone],
        [stone + "\nvariants = 20", water + "\nframes = 2", grass + '\nover = "dirt"'],
        [grass, water, dirt, stone + "\nvariants = 21"],
    ):
        names = {"stone", "grass", "water", "dirt", "grass-dirt"} - {
            "grass-dirt" if "over" in entry else entry.split('"')[1] for entry in entries
        }
        cli("atlas --spec", spec(*entries, top=f"removed = {sorted(names)}"))
        for name, corner in corners().items():
            assert known.setdefault(name, corner) == corner
    assert len(set(known.values())) == len(known)


def test_a_removed_tile_leaves_its_cell_empty_until_the_sheet_is_repacked(cli):
    cli("atlas --spec", spec('material = "stone"', 'material = "grass"'))
    cli("atlas --spec", spec('material = "grass"', top='removed = ["stone"]'))
    assert not rgba("atlas.png")[:, :32].any()
    cli("atlas --spec w.toml --repack")
    assert corners() == {"grass": (0, 0)}


def test_a_terrain_keeps_its_layout_when_godot_is_added(cli):
    cli("terrain grass dirt --lock t.lock -o atlas.png")
    before = corners()
    cli("terrain grass dirt --lock t.lock -o atlas.png --format json,godot")
    assert corners() == before


def test_a_stored_version_1_lock_opens(cli):
    write("w.lock", "version = 1\ncolumns = 9\n[cells]\ngone = 0\nstone = 4\nwater = 9\n[frames]\nwater = 8\n")
    cli("atlas --spec", spec('material = "water"', 'material = "stone"', top="size = 1"))
    assert (corners()["stone"], corners()["water_7"]) == ((4, 0), (7, 1))


def test_output_depends_only_on_the_files(cli):
    """Not on the order of the spec, the working folder, the hash seed or the time."""
    write("materials/own.toml", f'{GREYS}recipe.value = "fbm()"')
    entries = [
        'material = "own"\nvariants = 2\nproperties.a = 1',
        'material = "grass"\nover = "water"\nproperties.b = "x"',
    ]
    top = 'formats = ["json", "tiled", "godot"]\nsize = 8'
    cli("atlas -o out/a.png --spec", spec(*entries, top=top))
    spec(*entries[::-1], top=top)
    before = snapshot()
    command = [*PXBAKE, "atlas", "--spec", Path("w.toml").resolve(), "-o", Path("out/a.png").resolve()]
    subprocess.run(command, cwd="out", env={**os.environ, "PYTHONHASHSEED": "7"}, check=True)
    assert snapshot() == before
    assert not any(str(Path.cwd()).encode() in data for data in before.values())


def test_names_stay_text(cli):
    name = 'a "b" & <c> \\ ]]> 石'
    cli(
        "atlas --format json,tiled --spec",
        spec(f"material = 'stone'\nname = '{name}'\nproperties = {{ '{name}' = '{name}' }}"),
    )
    assert read_json("atlas.json")["frames"][name]["properties"] == {name: name}
    tile = ElementTree.parse("atlas.tsx").find("tile")
    assert [tile.get("type"), *map(tile.find("properties/property").get, ("name", "value"))] == [name] * 3


@pytest.mark.parametrize("line", ["atlas m.toml --variants 3", "tile m.toml --variant 1"])
def test_variants_that_come_out_alike_get_a_warning(cli, line):
    write("m.toml", f'{GREYS}recipe.value = "noise(count=1)"')
    assert "warning: m: variant 1 differs from the plain tile in only 0.0%" in cli(line)
    assert "warning" not in cli(line.replace("m.toml", "stone"))


@pytest.mark.parametrize(
    "line", ["atlas stone water --variants 2", "terrain grass water", "terrain snow --layout blob47"]
)
def test_a_sample_is_painted_from_the_sheets_own_tiles(cli, line):
    cli(f"{line} --size 8 -o a.png --sample s.png")
    cli(f"{line} --size 8 -o a.png --sample s.gif")
    sample = rgba("s.png")
    tiles = {
        tile.tobytes() for row in np.split(sample, len(sample) // 8) for tile in np.split(row, sample.shape[1] // 8, 1)
    }
    assert len(tiles) >= 4
    assert tiles <= {tile.tobytes() for tile in cells("a.png").values()}
    assert np.array_equal(animation("s.gif")[0][0], sample)


def test_a_sample_picks_variants_by_their_weights(cli):
    entry = 'material = "stone"\nvariants = 3\nweights = [7, 1, 0]'
    cli("atlas --sample s.png --spec", spec(entry, 'sprite = "rock"', top="size = 8"))
    tiles = rgba("s.png")[:40].reshape(5, 8, -1, 8, 4).swapaxes(1, 2)
    sheet = cells("atlas.png")
    shares = [(tiles == sheet[name]).all(axis=(2, 3, 4)).mean() for name in ("stone", "stone_v1", "stone_v2")]
    assert shares == pytest.approx([7 / 8, 1 / 8, 0], abs=0.08)


def test_a_later_tile_keeps_out_of_a_long_animations_rows(cli):
    water, top = 'material = "water"\nframes = 6', "size = 1\ncolumns = 4"
    cli("atlas --spec", spec(water, top=top))
    cli("atlas --spec", spec(water, 'material = "stone"', top=top))
    assert corners()["stone"] == (0, 2)
