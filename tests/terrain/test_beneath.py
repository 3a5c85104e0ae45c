"""Transitions over whatever lies beneath, beside their opaque pairs."""

import numpy as np
import pytest

from pxbake.asset.beneath import Beneath
from pxbake.asset.coats import Fill
from pxbake.asset.load import load_asset
from pxbake.color.blend import over
from pxbake.color.rgb import alpha_of
from pxbake.field.grid import Take
from pxbake.layout import BLOB47, Part
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.table import Table
from pxbake.source import Look
from pxbake.terrain.edged import Edged
from pxbake.terrain.outline import Raggedness
from pxbake.terrain.ragged import Ragged
from pxbake.workers import Workers
from tests.support import material

SIZE = (16, 16)
TAKES = [Take(part=Part(BLOB47, mask)) for mask in BLOB47.masks]


def transition(name, base):
    if name == "ragged":
        top = Look(material("lawn", size=16), 1)
        return Ragged(top, Look(base, 1), Raggedness.read(Table(), SIZE), (-1, -1), 1)
    path = BUILT_IN / "edges" / f"{name}.toml"
    return Edged(load_asset(path, Inputs(), Table(), kind="edge", supplied={"base": Fill(base)}))


def pixels(source, takes=TAKES):
    colors = [(*color[:3], alpha_of(color)) for ink in source.inks for color in ink.colors]
    return np.array([*colors, (0, 0, 0, 0)], np.uint8)[source.bake(takes, Workers(1)).shades]


@pytest.mark.parametrize(
    ("name", "ground"),
    [
        ("shore", "sea"),
        ("fringe", "path"),
        ("fringe", "beach"),
        ("cliff", "lawn"),
        ("cliff", "sea"),
        ("bluff", "lawn"),
        ("brow", "sandstone"),
        ("channel", "lawn"),
        ("ragged", "flagstones"),
    ],
)
def test_laid_on_a_ground_it_is_much_like_the_pair(name, ground):
    base = material(ground, size=16)
    pair, plain = pixels(transition(name, base)), pixels(base, [Take()])
    alone = pixels(transition(name, Beneath(SIZE)))
    is_partial = (alone[..., 3] > 0) & (alone[..., 3] < 255)
    stacked = over(alone, plain)
    assert is_partial.any()
    assert np.array_equal(stacked[~is_partial], pair[~is_partial])
    change, wanted = ((each.astype(int) - plain)[is_partial][:, :3].sum(axis=1) for each in (stacked, pair))
    assert (change * wanted >= 0).mean() > 0.95, "shade must darken, and light lighten"
    assert np.abs(change - wanted).mean() < 0.6 * np.abs(wanted).mean()


def test_a_bluffs_shadow_is_not_made_of_lawn():
    lawn = {(*color, 255) for color in material("lawn").inks[0].colors}
    assert not lawn & set(map(tuple, pixels(transition("bluff", Beneath(SIZE))).reshape(-1, 4).tolist()))
