import numpy as np

from pxbake.field.grid import Take
from pxbake.figure.load import load_figure
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.table import Table
from pxbake.workers import Workers
from tests.support import write

FIGURES, GEAR = (sorted(path.stem for path in (BUILT_IN / folder).glob("*.toml")) for folder in ("figures", "gear"))
_BUILT_INS = Inputs()


def figure(name="person", **options):
    inputs = Inputs() if name.endswith(".toml") else _BUILT_INS
    return load_figure(inputs.find(name, "figure"), inputs, Table.of(options))


def slot_of(gear):
    return _BUILT_INS.extended(BUILT_IN / f"gear/{gear}.toml", "gear")["slot"].value


def drawn(text, **options):
    """A figure of 32 x 32 pixels, with its anchor at 16, 26."""
    return figure(write("f.toml", f'kind = "figure"\n{text}'), **options)


def takes_of(source, *animations, variant=0):
    names = animations or source.animations
    return [Take(1, variant, frame, None, name) for name in names for frame in range(source.animations[name].frames)]


def colors(source, *animations, variant=0):
    """Cels x height x width, as 0xRRGGBB, and 0 where nothing is drawn."""
    table = [red << 16 | green << 8 | blue for ink in source.inks for red, green, blue, *_ in ink.colors]
    return np.array([*table, 0])[source.bake(takes_of(source, *animations, variant=variant), Workers(1)).shades]


def box(mask):
    """Left, top, width and height."""
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1


def reached(masks, seeds, gap=1):
    """What is joined to `seeds` in each cel, by steps of at most `gap` pixels."""
    found = seeds & masks
    while True:
        grown = found.copy()
        for _ in range(gap):
            grown[:, 1:] |= grown[:, :-1].copy()
            grown[:, :-1] |= grown[:, 1:].copy()
            grown[:, :, 1:] |= grown[:, :, :-1].copy()
            grown[:, :, :-1] |= grown[:, :, 1:].copy()
        grown &= masks
        if np.array_equal(grown, found):
            return found
        found = grown
