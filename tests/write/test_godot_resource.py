"""What counts as an edit of a Godot resource. tests/consumers has Godot itself save some."""

from pathlib import Path

import pytest

from pxbake.disk import marks
from tests.support import snapshot, write

RESOURCE = f"""[gd_resource type="TileSet" format=3]
; {marks.COMMENT}

[ext_resource type="Texture2D" path="a.png" id="1"]

[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
margins = Vector2i(0, 0)
0:0/0 = 0
0:0/0/terrain = 0
0:0/0/probability = 0.041666667
0:0/0/custom_data_0 = "one\\ntwo"
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(0, 0, 8, 0, 8, 8)

[resource]
animations = [{{"name": &"b", "speed": 5.0}}, {{"name": &"a", "speed": 6.0}}]
"""


def author_after(old, new):
    (text,) = marks.sealed([RESOURCE])
    assert old in text
    for name in ("project.godot", "art/a.png", "mine/a.png"):
        write(name, "")
    return marks.author(Path(write("art/a.tres", text.replace(old, new))))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format=3", 'load_steps=3 format=3 uid="uid://b1"'),
        ('path="a.png"', 'uid="uid://c2" path="res://art/a.png"'),
        ('"1"', '"2_x7k1p"'),
        ("margins = Vector2i(0, 0)\n", ""),
        ("0:0/0 = 0\n", "0:0/0 = 0\n0:0/0/physics_layer_0/angular_velocity = 0.0\n"),
        ("0.041666667", "0.0416667"),
        ("one\\ntwo", "one\r\ntwo"),
        (
            '{"name": &"b", "speed": 5.0}, {"name": &"a", "speed": 6.0}',
            '{\n"speed": 6,\n"name": "a"\n}, {"name": "b", "speed": 5}',
        ),
    ],
)
def test_another_spelling_is_no_edit(old, new):
    assert author_after(old, new) == "pxbake"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('path="a.png"', 'path="res://mine/a.png"'),
        ('ExtResource("1")', 'ExtResource("2")'),
        ("Vector2i(0, 0)", "Vector2i(0, 1)"),
        ("0:0/0 = 0\n", "0:0/0 = 0\n0:0/1 = 0\n"),
        ("0:0/0/terrain = 0\n", ""),
        ("0.041666667", "0.04167"),
        ("one\\ntwo", "one two"),
        ("8, 0, 8, 8", "8, 8, 8, 0"),
        ("5.0", "6.0"),
        ("5.0", "1e999"),
        ("[resource]\n", "[resource]\n)]} = (\n"),
    ],
)
def test_any_other_change_is_one(old, new):
    assert author_after(old, new) == "edited"


def test_a_resource_with_no_mark_that_differs_stays(cli):
    write("atlas.tres", RESOURCE.replace(marks.COMMENT, ""))
    before = snapshot()
    assert "atlas.tres is not pxbake's" in cli("atlas stone --format godot", status=1)
    assert snapshot() == before
