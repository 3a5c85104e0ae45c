"""Props off the grid and the game's objects, in Tiled, Godot and Phaser. The maps are made by hand."""

from pathlib import Path

import numpy as np
import pytest

from pxbake.atlas.assemble import open_atlas
from pxbake.atlas.bake import bake_atlas
from pxbake.errors import PxbakeError
from pxbake.export.exporter import BakedMap, map_writer
from pxbake.level.draw import draw
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.depth import frame_of
from pxbake.sheet.tile_map import EMPTY, ObjectLayer, Role, TileLayer, TileMap
from pxbake.workers import Workers
from tests.consumers import godot, tiled, web
from tests.consumers.levels import noise
from tests.consumers.likeness import assert_same
from tests.support import rgba, write

SPEC = """
formats = ["json", "tiled", "godot"]
output = "world.png"
tile = [
  { material = "stone" BLOCK },
  { image = "post.png", anchor = [6, 24], solid = true, properties = { wood = 3, text = "plain" } },
  { image = "flag.png", frames = 3, fps = 5, anchor = [9, 18] },
]
"""
WORLDS = {
    "square": "size = 16" + SPEC.replace("BLOCK", ""),
    "odd_cells": "size = [15, 13]\nscale = 3" + SPEC.replace("BLOCK", ""),
    "isometric": 'size = 16\nprojection = "isometric"' + SPEC.replace("BLOCK", ', side = "brick", side_height = 6'),
}
SIZE, BLOCK_HEIGHT = (7, 6), 6
TEXT = 'She said: "<b> & \\n" \'s é\nand\tleft.'
SIGN = {"text": TEXT, "count": -7, "share": 0.25, "is_read": False, "max-hp": 2}
PLAYER = '[gd_scene format=3]\n[node name="Player" type="CharacterBody2D"]\n'
# The flag's frame by then.
LATER, FRAME_THEN = 0.3, 1


class World:
    def __init__(self, cli, folder, spec):
        self.folder = folder
        write(folder / "world.toml", spec)
        noise((13, 27), 1).save(folder / "post.png")
        noise((3 * 17, 19), 2).save(folder / "flag.png")
        cli("atlas --spec", str(folder / "world.toml"))
        self.atlas = open_atlas(folder / "world.toml", Table(), Inputs())
        self.baked = bake_atlas(self.atlas, Workers(1), [])
        self.tile_set = self.baked.tile_set
        self.number = {tile.name: number for number, tile in enumerate(self.tile_set.props)}
        self.maps = {}

    def export(self, name, *layers):
        self.maps[name] = tile_map = TileMap(SIZE, [TileLayer("ground", np.zeros(SIZE[::-1], np.int32)), *layers])
        for path in (self.folder / f"{name}.{ending}" for ending in ("tmx", "tmj", "tscn")):
            write(path, "".join(map_writer(path)(path, BakedMap(tile_map, self.baked, self.folder / "world.png"))))

    def objects(self, *rows):
        """Each is a cell, the name of a picture or None, an offset and a role or None."""
        cells, pictures, offsets, roles = zip(*rows, strict=True)
        arrays = cells, [self.number.get(name, EMPTY) for name in pictures], offsets
        roles = {number: role for number, role in enumerate(roles) if role}
        return ObjectLayer("things", *(np.array(each, np.int32) for each in arrays), roles)

    def frame(self, name):
        return frame_of(self.maps[name], self.tile_set)

    def pixels(self, name, frame=0):
        pictures = list(draw(self.maps[name], self.atlas, lambda: self.baked, animated=True).pictures())
        return rgba(pictures[frame].to_image())


def crowd(world):
    """Props and objects that overlap, share cells and stand equally far back; in an isometric map, some on blocks."""
    dice = np.random.default_rng(3)
    blocks = (dice.random(SIZE[::-1]) < 0.3) & world.tile_set.projection.has_depth
    rows = []
    for _ in range(90):
        cell, offset = dice.integers(SIZE), dice.choice([-8, -3, 0, 0, 0, 8], 2) * world.tile_set.scale
        offset[1] -= BLOCK_HEIGHT * blocks[cell[1], cell[0]]
        rows.append((cell, dice.choice(["post", "flag"]), offset, Role("thing") if dice.random() < 0.2 else None))
    raised = [TileLayer("blocks", np.where(blocks, 0, EMPTY).astype(np.int32), rise=BLOCK_HEIGHT)]
    return *raised[: int(blocks.any())], world.objects(*rows)


def cast(world):
    return world.objects(
        ((1, 1), "post", (0, 0), Role("sign", properties=SIGN)),
        ((2, 1), "flag", (0, 0), Role("flag")),
        ((3, 2), None, (0, 0), Role("spawn", properties={"to": "cave"})),
        ((3, 2), None, (2, 0), Role("spawn")),
        ((4, 2), "flag", (0, 0), Role("player", "res://player.tscn", {"hearts": 3})),
        ((5, 4), "post", (0, 0), Role(properties={"wood": 9})),
        ((1, 4), "post", (0, 0), None),
        ((3, 4), "post", (3, -4), None),
    )


@pytest.fixture(scope="module")
def worlds(cli, tmp_path_factory):
    project = tmp_path_factory.mktemp("objects")
    write(project / "player.tscn", PLAYER)
    worlds = {name: World(cli, project / name, spec) for name, spec in WORLDS.items()}
    for world in worlds.values():
        world.export("crowd", *crowd(world))
        world.export("cast", cast(world))
    return worlds


@pytest.fixture(scope="module")
def in_godot(worlds):
    project = worlds["square"].folder.parent
    trials = {name: ["show", f"{name}/crowd.tscn", world.frame("crowd").size, 0] for name, world in worlds.items()}
    trials["cast"] = ["objects", "square/cast.tscn"]
    trials["solid"] = ["solid_pixels", "square/cast.tscn", worlds["square"].frame("cast").size]
    trials["later"] = ["show", "square/crowd.tscn", worlds["square"].frame("crowd").size, LATER]
    report = godot.run("trials.gd", trials, project, draws=True)
    return {name: rgba(project / seen) if isinstance(seen, str) else seen for name, seen in report.items()}


@pytest.mark.parametrize("name", WORLDS)
def test_godot_draws_a_crowd_as_we_do(worlds, in_godot, name):
    assert_same(in_godot[name], worlds[name].pixels("crowd"))


def test_props_off_the_grid_and_objects_play_in_godot(worlds, in_godot):
    assert not np.array_equal(in_godot["later"], in_godot["square"])
    assert_same(in_godot["later"], worlds["square"].pixels("crowd", FRAME_THEN))


@pytest.mark.parametrize("name", WORLDS)
def test_tiled_draws_a_crowd_as_we_do(worlds, name):
    world = worlds[name]
    assert_same(tiled.draw_frame(world.folder / "crowd.tmx", world.frame("crowd")), world.pixels("crowd"))


def test_tiled_adds_only_a_pin_over_an_object_with_no_picture(worlds):
    world = worlds["square"]
    drawn, expected = tiled.draw_frame(world.folder / "cast.tmx", world.frame("cast")), world.pixels("cast")
    assert world.frame("cast")[:2] == (0, 0)
    # The two spawns are at 56, 48 and 58, 48. A pin is 20 by 30, and has a rim and a shadow.
    pins = np.s_[48 - 32 : 48 + 3, 56 - 12 : 58 + 12]
    assert (drawn[pins] != expected[pins]).any()
    drawn[pins] = expected[pins]
    assert_same(drawn, expected)


@pytest.mark.parametrize("name", WORLDS)
def test_phaser_draws_a_crowd_as_we_do(worlds, phaser, name):
    world = worlds[name]
    (left, top, size), first_cell = world.frame("crowd"), world.tile_set.projection.box_of(0, 0, world.tile_set.grid)
    assert_same(web.draw(phaser, world.folder / "crowd.tmj", size, (left - first_cell[0], top)), world.pixels("crowd"))


def test_godot_has_each_object_as_a_node_in_its_group_with_its_properties(in_godot):
    sign = {"wood": 3, **{name.replace("-", "_"): value for name, value in SIGN.items()}}
    assert in_godot["cast"] == {
        "things": ["TileMapLayer", [], 0, 0, {}],
        "things +3 -4": ["TileMapLayer", [], 3, -4, {}],
        "sign": ["Sprite2D", ["sign"], 24, 32, sign],
        "flag": ["AnimatedSprite2D", ["flag"], 40, 32, {}],
        "spawn": ["Marker2D", ["spawn"], 56, 48, {"to": "cave"}],
        "spawn 2": ["Marker2D", ["spawn"], 58, 48, {}],
        "player": ["CharacterBody2D", ["player"], 72, 48, {"hearts": 3}],
        "post": ["Sprite2D", [], 88, 80, {"wood": 9, "text": "plain"}],
    }


def test_a_post_collides_alike_as_a_cell_off_the_grid_and_as_an_object(in_godot):
    expected = np.zeros((96, 112), bool)
    for x, y in ((24, 32), (88, 80), (24, 80), (59, 76)):
        expected[y - 24 : y + 3, x - 6 : x + 7] = True
    assert np.array_equal(in_godot["solid"], expected)


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
def test_tiled_has_each_object_with_its_class_and_properties(worlds, ending):
    seen = tiled.read(worlds["square"].folder / f"cast.{ending}")["layers"][-1]["objects"]
    own = [{each["name"]: each["value"] for each in one.get("properties", [])} for one in seen]
    assert [(one["type"], one["x"], one["y"], "gid" in one, "point" in one) for one in seen if one["type"]] == [
        ("sign", 18, 35, True, False),
        ("flag", 31, 33, True, False),
        ("spawn", 56, 48, False, True),
        ("spawn", 58, 48, False, True),
        ("player", 63, 49, True, False),
    ]
    assert list(filter(None, own)) == [{"wood": 3, **SIGN}, {"to": "cave"}, {"hearts": 3}, {"wood": 9, "text": "plain"}]
    assert len({one["id"] for one in seen}) == 8


@pytest.mark.parametrize(("name", "spawn"), [("square", [56, 48]), ("isometric", [32, 48])])
def test_the_manuals_level_gives_phaser_the_objects(worlds, phaser, name, spawn):
    objects = {each["type"]: each for each in reversed(web.objects(phaser, worlds[name].folder / "cast.tmj"))}
    assert objects["sign"]["properties"] == {"wood": 3, **SIGN}
    assert [objects["spawn"]["x"], objects["spawn"]["y"]] == spawn
    assert objects["player"]["x"] - objects["spawn"]["x"] == 16


def test_two_properties_that_godot_could_not_tell_apart_are_refused(worlds):
    world, path = worlds["square"], Path("x.tscn")
    layer = world.objects(((0, 0), None, (0, 0), Role("door", properties={"a-b": 1, "a b": 2})))
    with pytest.raises(PxbakeError, match=r"door: the properties .a-b. and .a b. would both be .a_b. in Godot"):
        "".join(map_writer(path)(path, BakedMap(TileMap(SIZE, [layer]), world.baked, Path("world.png"))))
