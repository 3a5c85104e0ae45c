import pytest

from pxbake.preview.assets import EdgeView, MaterialView, SpriteView
from pxbake.preview.controls import Span, knob_span
from pxbake.preview.flames import FlameView
from pxbake.preview.library import Library
from pxbake.read.table import Table
from tests.support import material


def ends(view):
    sliders = [control for control in view.controls if control.span]
    return [Table.of({control.key: end}) for control in sliders for end in control.span[:2]]


def test_both_ends_of_every_slider_of_a_material_bake():
    library = Library(None, [], None)
    for thing in library.named("material").values():
        view = MaterialView(thing, library)
        for edits in ends(view):
            clip = view.download(edits, Table()).clip
            assert next(clip.frames()).shape == clip.size[::-1]


@pytest.mark.parametrize(("kind", "view"), [("edge", EdgeView), ("sprite", SpriteView)])
def test_a_knobs_slider_runs_over_its_range(kind, view):
    """The built-ins' own tests bake both ends of each."""
    library = Library(None, [], None)
    for name, thing in list(library.named(kind).items())[::5]:
        spans = {each.label: each.span[:2] for each in view(thing, library).controls if each.group == "Knobs"}
        assert spans == material(name, kind).about.ranges


def test_both_ends_of_a_flames_sliders_are_allowed():
    library = Library(None, [], None)
    view = FlameView(library.thing("fire/torch"), library)
    assert all(view.show(edits, Table()).picture["live"] for edits in ends(view))


@pytest.mark.parametrize(
    ("value", "stated", "span"),
    [
        (0.3, None, Span(0, 1, 0.01)),
        (8, None, Span(1, 24, 1)),
        (5.4, (3, 16), Span(3, 16, 0.1)),
        (1, (0.5, 1), Span(0.5, 1, 0.01)),
        (2, (1, 3), Span(1, 3, 1)),
    ],
)
def test_a_count_moves_in_whole_steps(value, stated, span):
    assert knob_span(value, stated) == span
