"""A top material laid over a base, in the two materials' own colours."""

from collections.abc import Collection, Hashable, Mapping
from typing import NamedTuple

import numpy as np

from pxbake.atlas.edge import Edge, Outline, nearby
from pxbake.field.grid import Take
from pxbake.picture import Indices
from pxbake.sheet import TerrainLayout
from pxbake.source import Cels
from pxbake.tile.asset import Asset
from pxbake.tile.bands import bake_tiles
from pxbake.tile.maps import Maps, wrapped
from pxbake.tile.shade import LIGHTS
from pxbake.timing import Timing
from pxbake.workers import Workers

_LIT_RIM, _DARK_RIM, _SHADOW = 1, -2, -1


class Ground(NamedTuple):
    """A material as an entry bakes it. `label` is its name as a terrain in an editor."""

    material: Asset
    seed: int
    label: str
    # Equal for grounds whose tiles meet.
    look: Hashable

    @property
    def timing(self) -> Timing:
        return self.material.timing

    def takes(self, variant: int) -> list[Take]:
        return [Take(self.seed, variant, frame) for frame in range(self.timing.frames)]


class Terrain(NamedTuple):
    """With no `base`, the top lies over transparency."""

    top: Ground
    base: Ground | None
    layout: TerrainLayout
    edge: Edge
    timing: Timing

    @property
    def grounds(self) -> list[Ground]:
        return [self.top, *([self.base] if self.base else [])]


class TerrainPainter:
    """`places` gives each material's palette indices, by the material's `id`."""

    def __init__(
        self, terrain: Terrain, places: Mapping[int, Indices], clear: int, maps: Maps, workers: Workers
    ) -> None:
        self._terrain, self._places, self._clear, self._maps, self._workers = terrain, places, clear, maps, workers
        # Each top has an edge of its own, or two coasts would run in step.
        seed = terrain.top.seed + sum(map(ord, terrain.top.material.name))
        self._outline = Outline(terrain.layout, terrain.top.material.size, terrain.edge, seed)
        self._plain = self._bake(0)

    def paint(self, mask: int | None, variant: int, frames: int) -> dict[str | None, Indices]:
        """A tile's frames: its colours under `None`, and each map under its name. No mask means no top at all."""
        terrain, margin = self._terrain, self._terrain.edge.margin
        top, base = (baked.pick(slice(frames)) for baked in (self._bake(variant) if variant else self._plain))
        outline = self._outline.of(mask or 0) & (mask is not None)
        right, down = LIGHTS[terrain.top.material.shade.light]
        solid = top.shades != terrain.top.material.clear
        shown = outline[margin:-margin, margin:-margin] & solid

        toward, away, edge = (right, down), (-right, -down), terrain.edge
        # Each side is weighed against the other, or every small bump on a lit edge would carry a dark speck.
        lit, dark = (nearby(~outline, margin, way, edge.rim) for way in (toward, away))
        upper = self._colors(terrain.top, top, (lit > dark) * _LIT_RIM + (dark > lit) * _DARK_RIM)
        shade = nearby(outline, margin, toward, edge.shadow) > nearby(outline, margin, away, edge.shadow)
        lower = self._colors(terrain.base, base, shade * _SHADOW) if terrain.base else upper.dtype.type(self._clear)
        painted: dict[str | None, Indices] = {None: np.where(shown, upper, lower)}

        surround = glow = None
        if top.height is not None and base.height is not None:
            # The base dips where it meets the top, so that the edge catches the light.
            framed = outline[margin - 2 : len(outline) - margin + 2, margin - 2 : outline.shape[1] - margin + 2]
            dip = (nearby(framed, 1, (1, 1), 1) + nearby(framed, 1, (-1, -1), 1) > 0) & ~framed[1:-1, 1:-1]
            surround = np.where(
                framed[1:-1, 1:-1] & wrapped(solid, 1), wrapped(top.height, 1), wrapped(base.height, 1) * ~dip
            )
        if top.glow is not None and base.glow is not None:
            glow = np.where(shown, top.glow, base.glow)
        joined = Cels(top.shades, None if surround is None else surround[:, 1:-1, 1:-1], glow, None, surround)
        return painted | {name: self._maps.indices(name, joined) for name in self._maps.names}

    def _bake(self, variant: int) -> list[Cels]:
        """The top and the base, each with a tile for every frame of the terrain."""
        terrain = self._terrain
        baked = [
            _frames_of(ground, variant, terrain.timing, self._maps.names, self._workers) for ground in terrain.grounds
        ]
        return baked if terrain.base else [*baked, Cels.blank(baked[0].shades.shape, 0, self._maps.names)]

    def _colors(self, ground: Ground, baked: Cels, change: np.ndarray) -> Indices:
        """Each pixel moved along its own ramp."""
        lengths = [len(ink.colors) for ink in ground.material.inks] + [1]
        ends = np.cumsum(lengths)
        darkest, lightest = (ends - lengths).repeat(lengths), (ends - 1).repeat(lengths)
        moved = np.clip(baked.shades + change.astype(np.int16), darkest[baked.shades], lightest[baked.shades])
        return self._places[id(ground.material)][moved]


def _frames_of(ground: Ground, variant: int, timing: Timing, maps: Collection[str], workers: Workers) -> Cels:
    baked = bake_tiles(ground.material, ground.takes(variant), workers, maps)
    return baked.pick([ground.timing.frame_at(frame, timing.fps) for frame in range(timing.frames)])
