"""What goes into Tiled's XML comes back out of it."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from pxbake.export.tiled_xml import document
from tests.support import write


def test_a_far_object_keeps_its_half_pixel():
    text = "".join(document("object", {"x": 131071.5, "y": 1048577.0}))
    assert ElementTree.fromstring(text).attrib == {"x": "131071.5", "y": "1048577"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such file names")
def test_a_backdrop_whose_name_xml_cannot_hold_is_refused(cli):
    Image.new("RGB", (8, 8), "red").save("sky\x01.png")
    write("world.toml", '[legend]\n"~" = { material = "sea" }\n[[backdrop]]\nimage = "sky\\u0001.png"\n')
    write("l.txt", "~")
    assert "'sky\\x01' has a control character" in cli("map l.txt -o l.tmx", status=1)
    assert not Path("l.tmx").exists()
