"""Figures in the commands, in specs and levels, and from Python."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from tests.support import cells, indexed, read_json, rgba, write

SPEC = 'size = 16\n[legend]\n"." = {{ material = "lawn" }}\n"@" = {{ figure = "person", {} }}\n'


def test_a_sheet_names_every_frame_and_gives_rates_loops_and_points(cli):
    cli("figure person --action die,walk --facings 2 --scale 2")
    data = read_json("person.json")
    assert list(data["animations"]) == [f"person_{a}_{f}" for a in ("die", "walk") for f in ("right", "left")]
    assert data["animations"]["person_walk_left"] == [f"person_walk_left_{frame}" for frame in range(6)]
    assert (data["meta"]["fps"]["person_walk_left"], data["meta"]["loop"]["person_die_left"]) == (12, False)
    assert data["frames"]["person_walk_right_1"]["points"]["head"] == [48, 40]
    alone = pxbake.bake("person", action="walk", facing="left", facings=2, frame=4, scale=2)
    assert np.array_equal(cells("person.png")["person_walk_left_4"], rgba(alone))


def test_palettes_maps_and_shadows_work_on_it(cli):
    write("p.hex", "000000\n884400\n0044ff\nffcc88\nffffff")
    cli("figure wizard --action idle --palette p.hex --maps normal,glow -o w.png")
    assert len(indexed("w.png")[1]) == 6
    shown, normal, glow = (cells("w.png", suffix)["wizard_idle_down_0"] for suffix in ("", "_normal", "_glow"))
    row = np.flatnonzero(shown[33, 17:31, 3]) + 17
    assert normal[33, row[2], 0] < 110 < 146 < normal[33, row[-3], 0]
    assert 0 < (glow[..., 0] > 0).sum() < 30
    for action in ("idle", "attack"):
        alphas = rgba(pxbake.bake("adventurer", action=action, facing="right", frame=2, drop_shadow=0.3))[..., 3]
        assert 10 <= np.ptp(np.nonzero((alphas > 0) & (alphas < 255))[1]) <= 16


def test_a_figure_that_is_cut_off_gets_a_warning(cli):
    write("big.toml", 'kind = "figure"\npart = [{ ball = "(0, 0, 20)", radius = 8, ramp = "red" }]')
    assert "warning: big touches its frame, first in idle_down_0" in cli("figure big.toml")


def test_a_name_that_is_nearly_an_inherited_one_gets_a_warning(cli):
    write("f.toml", 'extends = "person"\nhides = "erar"\nwear.hats = "helm"\nrecipe.grith = 2\nramps.shirts = "red"')
    said = cli("figure f.toml --action idle")
    assert [meant for meant in ("ear", "hat", "girth", "shirt") if f"did you mean '{meant}'?" not in said] == []


@pytest.mark.parametrize(
    ("start", "trial"),
    [
        ("--kind figure --color 3a82cc", "figure mine"),
        ("--from knight", "figure mine --action attack"),
        ("--kind gear", "figure person --set hat=mine --action jump"),
        ("--from gear/axe --color 3a82cc", "figure person --set held=mine --action attack"),
    ],
)
def test_what_new_writes_bakes(cli, start, trial):
    cli(f"new mine {start}")
    assert cli(f"{trial} -o x.png") == "wrote x.png, x.json\n"
    assert "--color" not in start or (rgba("x.png")[..., :3] == (0x3A, 0x82, 0xCC)).all(axis=-1).any()


def test_list_gives_gear_actions_and_slots(cli):
    listed = cli("list figures gear")
    assert "hat=helm clothes=plate" in listed
    assert "A battle axe (for the slot held)" in listed
    assert "warning" not in listed


def test_a_level_shows_the_first_action_and_collides_with_the_footprint(cli):
    write("w.toml", SPEC.format('actions = ["sit", "walk"], solid = true'))
    write("l.txt", "...\n...\n...\n--- people\n\n\n @")
    cli("atlas --spec w.toml -o w.png")
    cli("map l.txt --spec w.toml -o l.png")
    cel = cells("w_props.png")["person_sit_down_0"]
    shown = cel[:36, :, 3] > 0
    assert np.array_equal(rgba("l.png")[12:][shown], cel[:36][shown])
    (polygon,) = read_json("w_props.json")["frames"]["person_sit_down_0"]["polygons"]
    assert np.ptp(np.reshape(polygon, (-1, 2)), axis=0).tolist() == [10, 6]


def test_an_isometric_spec_has_the_diagonals_and_a_portrait_has_moods(cli):
    face = '[[tile]]\nfigure = "person"\nname = "face"\nportrait = true\nactions = ["sad"]'
    write("w.toml", 'projection = "isometric"\n' + SPEC.format('actions = ["idle"], variants = 2') + face)
    cli("atlas --spec w.toml -o w.png")
    facings = ("down_right", "up_right", "up_left", "down_left")
    people = {f"{name}_idle_{facing}" for name in ("person", "person_v1") for facing in facings}
    assert set(read_json("w_props.json")["animations"]) == people | {"face_sad"}


def test_adding_an_action_or_a_facing_moves_nothing_in_a_lock(cli):
    earlier, pixels = {}, {}
    for keys in ('actions = ["walk"]', 'actions = ["idle", "walk"]', 'actions = ["idle", "walk"], facings = 8'):
        write("w.toml", SPEC.format(keys))
        cli("atlas --spec w.toml -o w.png")
        places = {name: frame["frame"] for name, frame in read_json("w_props.json")["frames"].items()}
        now = cells("w_props.png")
        assert earlier.items() < places.items()
        assert all(np.array_equal(cel, now[name]) for name, cel in pixels.items())
        earlier, pixels = places, now
    assert Path("w.lock").exists()
