"""Bakes a batch of a material's tiles, a band at a time."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake.field.grid import Field, Grid, Take
from pxbake.picture import Indices, index_type
from pxbake.recipe.run import Run
from pxbake.tile.asset import Material
from pxbake.tile.shade import shaded_steps
from pxbake.workers import Workers

# One thread is quickest on bands of this size. Several want them larger, to spend less time waiting for Python.
BAND_PIXELS = 2**18
# A recipe that holds many fields at once gets smaller bands.
_FIELD_PIXELS_A_BAND = 2**24
# numpy copies a broadcast operand into its buffer wherever rows are shorter than that, which doubles the cost.
_UFUNC_BUFFER = 512
_HEAP_BYTES = 30 * 2**20
FULL_HEIGHT = 65535


class Baked(NamedTuple):
    """Each is tiles x height x width. `height` and `glow` are there only if a map needs them."""

    steps: Indices
    height: NDArray[np.uint16] | None = None
    glow: NDArray[np.uint8] | None = None

    @classmethod
    def blank(cls, shape: tuple[int, ...], steps: int, maps: Collection[str]) -> "Baked":
        return cls(
            np.zeros(shape, index_type(steps)),
            np.zeros(shape, np.uint16) if "height" in maps or "normal" in maps else None,
            np.zeros(shape, np.uint8) if "glow" in maps else None,
        )

    def pick(self, tiles: slice | list[int]) -> "Baked":
        return Baked._make(part if part is None else part[tiles] for part in self)


def effort(material: Material, tiles: int) -> int:
    """Steps x pixels, as the limit and the progress bar count them."""
    return tiles * material.size[0] * material.size[1] * material.program.effort(material.size)


def bake_tiles(
    material: Material,
    takes: Sequence[Take],
    workers: Workers,
    maps: Collection[str] = (),
    band_pixels: int | None = None,
) -> Baked:
    width, height = material.size
    baked = Baked.blank((len(takes), height, width), material.clear + 1, maps)
    lit = bool(material.shade.emboss) and material.is_shaded
    unwanted = {"glow": baked.glow is None, "height": baked.height is None and not lit}
    run = Run(material.program, [name for name in material.program.outputs if not unwanted.get(name)])
    steps_a_pixel = material.program.effort(material.size)

    _keep_freed_memory()
    is_shared = workers.jobs > 1 and baked.steps.size >= 2 * BAND_PIXELS * workers.jobs
    band_pixels = band_pixels or BAND_PIXELS * (2 if is_shared else 1)
    band_pixels = min(band_pixels, _FIELD_PIXELS_A_BAND // run.most_fields)
    halo = material.program.halo + lit
    rows = max(band_pixels // width, 4 * halo, 1)
    if rows + 2 * halo >= height:
        # A whole tile wraps by itself.
        rows, halo = height, 0
    batch = max(1, band_pixels // (width * height))

    def bake_band(task: tuple[int, int]) -> int:
        first, top = task
        tiles, bottom = slice(first, first + batch), min(top + rows, height)
        grid = Grid.of(material.size, takes[tiles], material.frames, range(top - halo, bottom + halo))
        shown = slice(halo, grid.rows - halo)
        with np.errstate():  # Leaving it puts the buffer size back.
            np.setbufsize(_UFUNC_BUFFER)
            band = _paint(material, run(grid, shown), grid, len(takes[tiles]), baked)
        for whole, part in zip(baked, band, strict=True):
            if whole is not None:
                whole[tiles, top:bottom] = part[:, shown]
        return len(takes[tiles]) * (bottom - top) * width * steps_a_pixel

    workers.run(bake_band, [(first, top) for first in range(0, len(takes), batch) for top in range(0, height, rows)])
    return baked


@cache
def _keep_freed_memory() -> None:
    """glibc hands freed memory back to the system, and the page faults of each new band then cost a third of a bake.

    Once it has seen a block this large freed, it keeps twice as much. The block is never touched, so it is free.
    """
    np.empty(_HEAP_BYTES, np.uint8)


def _paint(material: Material, outputs: dict[str, Field], grid: Grid, tiles: int, wanted: Baked) -> list[np.ndarray]:
    """A band's steps, height and glow, before they are cut to whole numbers."""
    shape = (tiles, grid.rows, grid.width)
    fields = {name: np.broadcast_to(field, shape) for name, field in outputs.items()}
    given_height = np.clip(fields["height"], 0, 1) if "height" in fields else None
    level: Field = np.zeros((1, grid.rows, 1), np.float32)
    steps = relief = glow = level
    first_step = 0
    for coat in material.coats:
        colors = len(coat.ink.colors)
        if coat.is_drawn:
            own = np.floor(np.clip(fields[coat.source], 0, colors - 1) + 0.5)
        else:
            value = np.clip(fields[coat.source], 0, 1)
            own = shaded_steps(value, value if given_height is None else given_height, colors, material.shade, grid)
        covered = fields[coat.mask] >= 0.5 if coat.mask else None
        steps = own if covered is None else np.where(covered, np.floor(own) + first_step, steps)
        if wanted.height is not None and given_height is None:
            raised = own / np.float32(colors - 1) if coat.is_drawn else value
            relief = raised if covered is None else np.where(covered, raised, relief)
        first_step += colors
    if wanted.height is not None:
        relief = (relief if given_height is None else given_height) * FULL_HEIGHT + 0.5
    if "glow" in fields:
        glow = np.clip(fields["glow"], 0, 1) * 255 + 0.5
    if "alpha" in fields:
        hole = fields["alpha"] < 0.5
        return [
            np.where(hole, np.float32(nothing), part) for part, nothing in ((steps, first_step), (relief, 0), (glow, 0))
        ]
    return [steps, relief, glow]
