"""What the preview makes of a set for a figure to walk in."""

import pytest

from pxbake.preview.world.walking import is_side_view
from pxbake.preview.world.world_set import WorldSet
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from tests.support import write


@pytest.mark.parametrize(("edge", "falls"), [("cap", True), ("shore", False), ("ragged", False)])
def test_a_walker_falls_where_an_edge_is_drawn_from_the_side(tmp_path, edge, falls):
    spec = write(tmp_path / "world.toml", f'size = 16\n[legend]\nx = {{ material = "earth", edge = "{edge}" }}')
    assert is_side_view(WorldSet(tmp_path / spec, Table(), Inputs())) is falls
