"""A flame scene, as a source."""

from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from pxbake.asset.bands import as_other_seeds
from pxbake.color.fit import nearest_entries
from pxbake.color.rgb import GamePalette, Ramp, color_of
from pxbake.color.shared import Ink
from pxbake.field.grid import Take
from pxbake.fire.render import flame_steps, render
from pxbake.fire.scene import Scene
from pxbake.picture import Indices, Size, index_type
from pxbake.source import Cels, Source, flat_cels
from pxbake.timing import Timing
from pxbake.workers import Workers

_STEPS_TO_BURN_A_PIXEL = 16


def _unlabelled(scene: Scene) -> Scene:
    return scene._replace(path=Path(), description="")


def _entries(indices: list[int], colors: Ramp, game: GamePalette) -> tuple[int, ...]:
    """See-through colours lie past the game's own, and each is one of those with an alpha."""
    return tuple(
        index if index < len(game.colors) else nearest_entries([color], game)[0]
        for index, color in zip(indices, colors, strict=True)
    )


class FlameSource(Source):
    """Its variants are other seeds."""

    size: Size
    timing: Timing
    inks: tuple[Ink, ...]
    see_through: bool
    casts_shadow = False

    def __init__(self, scene: Scene) -> None:
        clip = render(scene, Workers(1))
        self._scene = scene
        self.size, self.timing, self.see_through = clip.size, clip.timing, scene.see_through
        drawn = [index for index in range(len(clip.palette)) if index != clip.transparent]
        colors = tuple(map(color_of, clip.palette[drawn].tolist()))
        self.inks = (Ink(colors, _entries(drawn, colors, scene.palette) if scene.palette else None),)
        self._shade_of = np.full(len(clip.palette), len(drawn), index_type(len(drawn) + 1))
        self._shade_of[drawn] = range(len(drawn))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FlameSource) and _unlabelled(self._scene) == _unlabelled(other._scene)

    def __hash__(self) -> int:
        return hash((self.size, self.timing, self._scene.flame))

    def cost(self, cels: int) -> int:
        loops = -(-cels // self.timing.frames)
        return loops * flame_steps(self._scene) * self.size[0] * self.size[1] * _STEPS_TO_BURN_A_PIXEL

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        seeds = [take.seed for take in as_other_seeds(takes)]
        loops = {seed: self._loop(seed) for seed in dict.fromkeys(seeds)}
        shades = np.stack([loops[seed][take.frame] for seed, take in zip(seeds, takes, strict=True)])
        workers.advance(self.cost(len(takes)))
        return flat_cels(shades, len(self.inks[0].colors), extras, glows=True)

    def _loop(self, seed: int) -> list[Indices]:
        clip = render(self._scene._replace(take=Take(seed)), Workers(1))
        return [self._shade_of[frame] for frame in clip.frames()]
