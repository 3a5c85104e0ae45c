"""A command or a spec's entry, as the page gives it, bakes what the page shows."""

import numpy as np
import pytest

from pxbake.preview.assets import EdgeView, MaterialView, SpriteView
from pxbake.preview.library import Library
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from tests.support import cells, rgba, write


def take(view_type, id, edits):
    library = Library(None, [], None)
    view = view_type(library.thing(id), library)
    edits = Table.of(edits(view) if callable(edits) else edits)
    return {text.title: text.text for text in view.show(edits).texts}, rgba(next(view.clip(edits).pictures()))


def as_spec(texts):
    return write("set.toml", texts["Spec entry"].replace("# At the top of the spec: ", ""))


def holds(sheet, tile):
    return any(np.array_equal(cell, tile) for cell in cells(sheet).values())


@pytest.mark.parametrize("name", Inputs().catalogue("edge"))
def test_an_edge(name, cli):
    def edits(view):
        return {"seed": 3, "set.top": "cobbles", view.controls[0].key: view.controls[0].span.low}

    texts, shown = take(EdgeView, f"edges/{name}", edits)
    cli(texts["Command"].removeprefix("pxbake"), "-o", "typed.png")
    cli("atlas --spec", as_spec(texts), "-o", "pasted.png")
    corner, lone = shown[16:32, 16:32], shown[16:32, 144:160]
    assert all(holds(sheet, tile) for sheet in ("typed.png", "pasted.png") for tile in (corner, lone))


def test_an_edges_knob_leaves_a_materials_of_that_name_alone(cli):
    write(
        "materials/edges/own.toml",
        """kind = "edge"
        recipe.wobble = 2
        layer = [{ material = "top", mask = "land(inset=wobble)" }]""",
    )
    texts, shown = take(EdgeView, "edges/own", {"set.top": "cobbles", "set.wobble": 1})
    cli(texts["Command"].removeprefix("pxbake"), "-o", "sheet.png")
    assert holds("sheet.png", shown[16:32, 16:32])


@pytest.mark.parametrize(
    ("view", "id", "edits"),
    [
        (MaterialView, "stone", {"size": 24, "seed": 4, "emboss": 1, "set.roughness": 0.2}),
        (SpriteView, "sprites/oak", {"size": 32, "seed": 4, "light": "right", "set.fruit": 3}),
    ],
)
def test_a_spec_entry(view, id, edits, cli):
    texts, shown = take(view, id, edits)
    cli(
        "atlas --spec",
        as_spec(texts),
        "-o",
        "sheet.png",
    )
    assert holds("sheet.png", shown)


def test_the_tuning_of_ones_own_file_is_lines_to_put_in_it():
    write("materials/own.toml", 'extends = "stone"')
    texts, _ = take(MaterialView, "own", {"set.roughness": 0.2})
    assert texts["TOML"] == "# Set these in materials/own.toml\n\n[recipe]\nroughness = 0.2\n"
