"""A flame scene, checked, with the flags laid over it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.load import TRANSPARENT, load_asset
from pxbake.asset.sprite import read_zoom, zoomed
from pxbake.color.rgb import GamePalette, Rgb, parse_hex
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, located
from pxbake.field.grid import Take
from pxbake.fire.flame import Flame
from pxbake.fire.source_tables import read_sources, sources_from_flags
from pxbake.fire.sources import HeatSource, Line, Point
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs, Name
from pxbake.read.palette import read_palette
from pxbake.read.ramp import followed, read_ramp
from pxbake.read.table import Table

DEFAULT_SCENE = "sketch"
_MOST_COPIES = 64
_OVERRIDABLE = ("frames", "fps", "seed", "background", "palette", "transparent_index")
_KEYS = ("description", "tags", "extends", "size", "ramp", "flame", "source", *_OVERRIDABLE)


class Stretch(NamedTuple):
    """From the size that a scene's file has to the one that is asked for."""

    across: float
    down: float
    # For widths, and for the flame itself.
    factor: float
    copies: int
    # That is asked for.
    width: int

    @classmethod
    def between(cls, own: Size, size: Size, wraps: bool) -> "Stretch":
        across, down = size[0] / own[0], size[1] / own[1]
        # A strip that is made longer gets more flames, not wider ones.
        copies = min(max(1, round(across / down)), _MOST_COPIES) if wraps else 1
        return cls(across / copies, down, down if wraps else min(across, down), copies, size[0])

    def placed(self, sources: Sequence[HeatSource]) -> list[HeatSource]:
        return [source.placed(self._move(copy), self.factor) for source in sources for copy in range(self.copies)]

    def _move(self, copy: int) -> Callable[[Point], Point]:
        return lambda point: (copy * self.width / self.copies + point[0] * self.across, point[1] * self.down)


class Scene(NamedTuple):
    path: Path
    description: str
    size: Size
    frames: int
    fps: float
    take: Take
    background: Asset | Rgb | None
    ramp: Ink | None
    palette: GamePalette | None
    flame: Flame
    sources: list[HeatSource]

    @property
    def see_through(self) -> bool:
        return self.background.see_through if isinstance(self.background, Asset) else self.background is None


def load_scene(name: Name, inputs: Inputs, options: Table) -> Scene:
    path = inputs.find(name, "scene")
    table = inputs.extended(path, "scene")
    if "recipe" in table:
        raise PxbakeError("this is not a flame scene but a material, for `pxbake tile`", where=str(path))
    table.refuse_misplaced(dict.fromkeys(Flame._fields, "under [flame]"), "at the top")
    table = table.allow(*_KEYS).overridden(options.only(*_OVERRIDABLE))
    palette = read_palette(table, inputs)

    own_size = table.read("size", values.size, (465, 465))
    width, height = zoomed(own_size, read_zoom(options))
    size = options.read("size", values.size, (max(width, 1), max(height, 1)))
    flame = Flame().overridden(table.table("flame")).overridden(options.table("set"))
    stretch = Stretch.between(own_size, size, flame.wrap)
    factor, copies = stretch.factor, stretch.copies
    own = read_sources(table, options, own_size, inputs)
    if (points := copies * sum(len(source.points) for source in own if isinstance(source, Line))) > limits.POINTS:
        raise PxbakeError(f"the sources have {points:,} points; the limit is {limits.POINTS:,}", where=str(path))
    scene = Scene(
        path=path,
        description=table.read("description", values.text, ""),
        size=size,
        frames=table.read("frames", values.frames, 120),
        fps=table.read("fps", values.fps, 30.0),
        take=Take(table.read("seed", values.seed, 1)),
        background=_background(table, inputs, palette),
        ramp=read_ramp(Table({"ramp": followed(table["ramp"], inputs)}), palette) if "ramp" in table else None,
        palette=palette,
        flame=flame.scaled(factor),
        sources=sources_from_flags(options, stretch.placed(own), size, factor, inputs),
    )
    if scene.see_through and not scene.ramp:
        raise PxbakeError(
            "a transparent background needs a ramp: the sketch's colours are added to what lies behind them",
            where=table["background"].where,
            hint="give the scene a ramp, or start from one that has one, such as torch",
        )
    return scene


def _background(table: Table, inputs: Inputs, palette: GamePalette | None) -> Asset | Rgb | None:
    written = table.read("background", values.text, "#000000").strip()
    if written.lower() == TRANSPARENT:
        return None
    with located(table["background"].where if "background" in table else ""):
        if re.fullmatch(r"#.*|[0-9a-fA-F]{6}", written):
            return parse_hex(written)
        return load_asset(inputs.find(written, "material", table["background"].file), inputs, Table(), palette)
