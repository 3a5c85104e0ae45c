"""Figures on sheets of their own, as `pxbake figure` and `pxbake.bake` ask for them."""

from collections.abc import Sequence

from pxbake.asset.blocks import read_projection
from pxbake.asset.standalone import Standalone, as_prop, check_together, standalone_of
from pxbake.figure.figure import Figure
from pxbake.figure.load import load_figure
from pxbake.read.inputs import Inputs, Name
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.timing import in_turn


def load_figures(names: Sequence[Name], options: Table, inputs: Inputs) -> list[Standalone[Figure]]:
    """Read and check everything; bake nothing yet."""
    game, projection = read_palette(options, inputs), read_projection(options)
    standalones = []
    for name in names:
        figure = load_figure(inputs.find(name, "figure"), inputs, options, game, projection)
        figure.check()
        timing = in_turn(list(figure.animations.values()))
        standalones.append(standalone_of(figure, as_prop(figure, options), timing, options, game))
    check_together(standalones, options)
    return standalones
