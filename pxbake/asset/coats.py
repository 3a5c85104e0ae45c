"""An asset's own ramp and its layers, and how they are painted one over another."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pxbake.asset.shade import Shading, shaded_steps
from pxbake.color.blend import glazed_shades
from pxbake.color.shared import Ink
from pxbake.field.grid import Field, Grid, Stage, Take
from pxbake.picture import Size
from pxbake.read.kinds import Kind
from pxbake.recipe.program import Program
from pxbake.recipe.run import Run
from pxbake.source import FULL_HEIGHT, Cels, Source, bake_on_clock, clear_shade, lifted
from pxbake.timing import Timing
from pxbake.workers import Workers

# The masks that a bake gives where asked, and the output of a program that each comes from.
MASKS = {"solid": "solid", "casts": "top.casts"}
_STEPS_TO_LAY_A_FILL = 8
_FURTHEST_LIFT = 256
_CODES = 128
_PIXELS_AT_ONCE = 2**22


class Fill(NamedTuple):
    """A source that layers are filled with. With no `seed` of its own, it takes that of the bake."""

    source: Source
    seed: int | None = None
    # Only of a sprite, which is laid once and doesn't tile: which of its variants, and where its host's anchor is.
    variant: int = 0
    home: tuple[int, int] | None = None

    def bake(self, takes: Sequence[Take], clock: Timing, workers: Workers, extras: Collection[str]) -> Cels:
        takes = [
            Take(take.seed if self.seed is None else self.seed, self.variant or take.variant, take.frame)
            for take in takes
        ]
        return bake_on_clock(self.source, takes, clock, workers, [name for name in extras if name not in MASKS])

    def bake_within(
        self, size: Size, takes: Sequence[Take], clock: Timing, workers: Workers, extras: Collection[str]
    ) -> Cels:
        """No more of each cel than `size` shows. A small sprite's fill may be far larger than it."""
        width, height = self.source.size
        if width <= size[0] and height <= size[1]:
            return self.bake(takes, clock, workers, extras)
        rows, columns = np.arange(min(height, size[1])), np.arange(min(width, size[0]))
        at_once = max(1, _PIXELS_AT_ONCE // (width * height))
        batches = (takes[first : first + at_once] for first in range(0, len(takes), at_once))
        return Cels.joined([laid(self.bake(batch, clock, workers, extras), rows, columns) for batch in batches])


class Glaze(NamedTuple):
    """How a coat's see-through colours blend with those painted before it."""

    inks: tuple[Ink, ...]
    # The shades that may lie below it; and where the blends start among the asset's.
    shades_below: int = 0
    first_blend: int = 0


class Coat(NamedTuple):
    """One layer. `color`, `mask` and `lift` name outputs of the program; with only a `lift`, it moves what is below."""

    # Where its ramp starts among the asset's shades, and that ramp's length.
    first_shade: int = 0
    steps: int = 0
    # Its place among the asset's fills.
    fill: int | None = None
    # A `value` or a `tone`.
    color: str | None = None
    mask: str | None = None
    lift: str | None = None
    # Only where it has see-through colours.
    glaze: Glaze | None = None
    # Of a sprite: the outputs that say where its anchor lies, if not at its host's.
    at: tuple[str, str] | None = None
    # If it has these, it paints only where its tone is one of a stamp's letters, and each is the next step.
    letters: str = ""
    # The letters that it leaves for another coat.
    skipped: str = ""

    @property
    def paints(self) -> bool:
        return self.color is not None or self.fill is not None

    @property
    def is_drawn(self) -> bool:
        """Whether it gives a `tone`, which is an exact step, and not a `value`, which is lit and dithered."""
        return self.color is not None and self.color.endswith("tone")

    @property
    def is_shaded(self) -> bool:
        return self.color is not None and not self.is_drawn

    def covers_all(self, fills: Sequence[Fill]) -> bool:
        fill = None if self.fill is None else fills[self.fill]
        if self.color is None and (fill is None or fill.source.see_through or fill.home):
            return False
        return not (self.mask or self.glaze or self.letters or self.skipped)


@dataclass(frozen=True)
class Painting:
    """All that decides an asset's pixels."""

    name: str = field(compare=False)
    kind: Kind
    size: Size
    inks: tuple[Ink, ...]
    coats: tuple[Coat, ...]
    fills: tuple[Fill, ...]
    shade: Shading
    program: Program
    stage: Stage
    # `clock` is the timing of its own recipe, and `timing` that of the whole, with its fills.
    clock: Timing
    timing: Timing

    @property
    def clear(self) -> int:
        return clear_shade(self.inks)

    def own_cost(self, cels: int) -> int:
        """Without baking its fills."""
        return cels * self.size[0] * self.size[1] * self._steps_a_pixel

    def run_of(self, outputs: tuple[str, ...]) -> Run:
        if outputs not in self._runs:
            self._runs[outputs] = Run(self.program, outputs)
        return self._runs[outputs]

    @cached_property
    def _runs(self) -> dict[tuple[str, ...], Run]:
        return {}

    @cached_property
    def _steps_a_pixel(self) -> int:
        return self.program.effort(self.size) + _STEPS_TO_LAY_A_FILL * len(self.fills)


class Painted(NamedTuple):
    """Shades, height from 0 to 1 and glow from 0 to 1. Each broadcasts to the grid, and is yet to be rounded down."""

    shades: np.ndarray
    height: Field
    glow: Field

    def write_into(self, cels: Cels, rows: slice = slice(None), own_rows: slice = slice(None)) -> None:
        """Its `own_rows` become those `rows` of each array that `cels` has."""
        cels.shades[:, rows] = self.shades[:, own_rows]
        if cels.height is not None:
            cels.height[:, rows] = self.height[:, own_rows] * FULL_HEIGHT + 0.5
        if cels.glow is not None:
            cels.glow[:, rows] = self.glow[:, own_rows] * 255 + 0.5


def paint(asset: Painting, outputs: Mapping[str, Field], fills: Sequence[Cels], grid: Grid, wanted: Cels) -> Painted:
    """`fills` are laid over the grid already, but for sprites. Of `wanted`, it heeds the cels' count and extras."""
    shape = (len(wanted.shades), grid.rows, grid.width)
    fields = {name: each if each.shape == shape else np.broadcast_to(each, shape) for name, each in outputs.items()}
    given_height = np.clip(fields["height"], 0, 1) if "height" in fields else None
    level: Field = np.zeros((1, grid.rows, 1), np.float32)
    painted = Painted(level + np.float32(asset.clear), level, level)
    for coat in asset.coats:
        covered = fields[coat.mask] >= 0.5 if coat.mask else None
        if coat.color:
            color = fields[coat.color]
            if coat.letters:
                color = _steps_of_letters(coat.letters, color)
                covered = _both(covered, color >= 0)
            elif coat.skipped:
                covered = _both(covered, _steps_of_letters(coat.skipped, color) < 0)
            own = _from_ramp(asset, coat, color, given_height, grid, wanted)._replace(glow=level)
        elif coat.fill is not None:
            fill, cels = asset.fills[coat.fill], fills[coat.fill]
            if fill.home:
                at = [
                    fields[axis] * np.float32(zoom) for axis, zoom in zip(coat.at or (), asset.stage.zoom, strict=False)
                ]
                cels = _placed(cels, fill.source, at or fill.home, grid)
            own = _from_fill(coat, cels, level)
            if fill.source.see_through or fill.home:
                covered = _both(covered, cels.shades != clear_shade(fill.source.inks))
        else:
            own = painted
        if coat.lift:
            by = np.floor(np.clip(fields[coat.lift], -_FURTHEST_LIFT, _FURTHEST_LIFT) + 0.5)
            own = own._replace(shades=lifted(own.shades.astype(np.intp), by, asset.inks))
        if coat.glaze and coat.glaze.shades_below:
            own = own._replace(shades=_glazed(coat.glaze, own.shades, coat.first_shade, painted.shades))
        if asset.kind == "edge" and given_height is not None and coat.paints and coat.mask:
            own = own._replace(height=(own.height + given_height) / 2)
        painted = own if covered is None else _over(painted, own, covered, wanted)
    if given_height is not None and asset.kind != "edge":
        painted = painted._replace(height=given_height)
    if "glow" in fields:
        painted = painted._replace(glow=np.maximum(np.clip(fields["glow"], 0, 1), painted.glow))
    if "alpha" in fields:
        painted = _over(painted, Painted(level + np.float32(asset.clear), level, level), fields["alpha"] < 0.5, wanted)
    return painted


def _both(mask: np.ndarray | None, other: np.ndarray) -> np.ndarray:
    return other if mask is None else mask & other


def _steps_of_letters(letters: str, tone: Field) -> Field:
    """-1 where the tone is none of them."""
    steps = np.full(_CODES, -1, np.float32)
    steps[list(letters.encode())] = range(len(letters))
    return steps[(np.clip(tone, 0, _CODES - 1) + 0.5).astype(np.intp)]


def _placed(sprite: Cels, source: Source, at: Sequence[Field | int], grid: Grid) -> Cels:
    """With its anchor at `at`, which may differ from pixel to pixel. It is blank past its frame."""
    column, row = (
        np.clip(own + anchor - np.floor(place + np.float32(0.5)), -1, side).astype(np.intp) + 1
        for own, anchor, place, side in zip((grid.x, grid.y), source.anchor, at, source.size, strict=True)
    )
    cel = np.arange(len(sprite.shades))[:, None, None]

    def place(pixels: np.ndarray, blank: int = 0) -> np.ndarray:
        return np.pad(pixels, ((0, 0), (1, 1), (1, 1)), constant_values=blank)[cel, row, column]

    return Cels(
        place(sprite.shades, clear_shade(source.inks)),
        None if sprite.height is None else place(sprite.height),
        None if sprite.glow is None else place(sprite.glow),
    )


def _from_ramp(asset: Painting, coat: Coat, color: Field, height: Field | None, grid: Grid, wanted: Cels) -> Painted:
    if coat.is_drawn:
        steps = np.floor(np.clip(color, 0, coat.steps - 1) + 0.5)
        relief = steps if wanted.height is None else steps / np.float32(max(coat.steps - 1, 1))
    else:
        relief = np.clip(color, 0, 1)
        steps = shaded_steps(relief, relief if height is None else height, coat.steps, asset.shade, grid)
    return Painted(np.floor(steps) + coat.first_shade if coat.first_shade else steps, relief, relief)


def _glazed(glaze: Glaze, own: np.ndarray, first_shade: int, below: np.ndarray) -> np.ndarray:
    blends = glazed_shades(glaze.inks, own - first_shade, below, glaze.shades_below)
    return np.where(blends < 0, own, blends + glaze.first_blend)


def _from_fill(coat: Coat, fill: Cels, level: Field) -> Painted:
    return Painted(
        fill.shades.astype(np.float32) + coat.first_shade,
        level if fill.height is None else fill.height / np.float32(FULL_HEIGHT),
        level if fill.glow is None else fill.glow / np.float32(255),
    )


def _over(below: Painted, above: Painted, covered: np.ndarray, wanted: Cels) -> Painted:
    return Painted(
        np.where(covered, above.shades, below.shades),
        below.height if wanted.height is None else np.where(covered, above.height, below.height),
        below.glow if wanted.glow is None else np.where(covered, above.glow, below.glow),
    )


def laid(tile: Cels, rows: np.ndarray, columns: np.ndarray) -> Cels:
    """A fill's pixels at these rows and columns of the plane that it tiles."""
    _, height, width = tile.shades.shape

    def lay(pixels: np.ndarray) -> np.ndarray:
        return pixels.take(rows % height, 1).take(columns % width, 2)

    return Cels(
        lay(tile.shades),
        None if tile.height is None else lay(tile.height),
        None if tile.glow is None else lay(tile.glow),
    )
