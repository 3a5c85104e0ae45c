"""Heat over a background, as palette indices."""

import numpy as np

from pxbake.asset.asset import Asset
from pxbake.color.blend import glazed_inks, glazed_shades
from pxbake.color.fit import nearest_entries
from pxbake.color.shared import Ink, share_palette
from pxbake.field.maths import wave
from pxbake.fire.backdrop import backdrop_frame, backdrop_steps
from pxbake.fire.patch import Patch
from pxbake.fire.scene import Scene
from pxbake.picture import Colors, Indices, as_colors, index_type, recolor
from pxbake.source import palette_indices
from pxbake.workers import Workers

_HEATS = 256
# On a game's palette, the sketch's colours are matched at every eighth heat.
_HEATS_A_MATCH = 8


class Coloring:
    """`exact` colours at the palette's start are the background's."""

    def __init__(self, scene: Scene, workers: Workers) -> None:
        if isinstance(scene.background, Asset):
            inks = list(scene.background.inks)
        else:
            inks = [Ink((scene.background,))] if scene.background else []
        self.palette, self.transparent, table = (
            _laid_over(scene, scene.ramp, inks) if scene.ramp else _added(scene, inks)
        )
        self.exact = table.shape[1]
        # A pixel's index is at heat x exact + the background's step.
        self._table = table.astype(index_type(len(self.palette))).ravel()
        self._scene, self._workers = scene, workers
        self._show(0)

    def frame(self, patch: Patch, number: int) -> Indices:
        if (behind := backdrop_frame(self._scene, number)) != self._shown:
            self._show(behind)
        frame = self._unlit.copy()
        box = patch.box.slices()
        entries = patch.heat.astype(index_type(len(self._table) + 1))
        entries *= self.exact
        entries += self._backdrop[box]
        frame[box] = recolor(entries, self._table)
        return frame

    def _show(self, behind: int) -> None:
        self._shown = behind
        self._backdrop = backdrop_steps(self._scene, behind, self._workers)
        self._unlit = recolor(self._backdrop, self._table)


def sketch_colors() -> Colors:
    """Half a cosine of heat for red; green and blue follow later, so that it runs through orange to white."""
    heat = np.arange(_HEATS, dtype=np.float32) / 255
    return (255 * wave(np.stack([heat, heat * np.sqrt(heat), heat * heat * heat], 1) / 2) + 1e-3).astype(np.uint8)


def _laid_over(scene: Scene, ramp: Ink, inks: list[Ink]) -> tuple[Colors, int | None, np.ndarray]:
    shared = share_palette([[ramp], inks, glazed_inks([ramp], inks)], scene.see_through, scene.palette)
    flame, background, glazed = shared.places
    behind = palette_indices(shared, 1)[: len(background) + (shared.transparent is not None)]
    edge, core = scene.flame.edge, scene.flame.core
    steps = np.floor((np.arange(_HEATS) / 255 - edge) / (core - edge) * (len(flame) - 1) + 1e-9).astype(int)[:, None]
    mixed = glazed_shades([ramp], steps.clip(0, len(flame) - 1), np.arange(len(behind)), len(background))
    burning = np.where(mixed < 0, np.take(flame, steps, mode="clip"), np.take([*glazed, 0], mixed))
    return as_colors(shared.colors), shared.transparent, np.where(steps < 0, behind, burning)


def _added(scene: Scene, inks: list[Ink]) -> tuple[Colors, int | None, np.ndarray]:
    shared = share_palette([inks], False, scene.palette)
    behind = as_colors(shared.colors)[shared.places[0]]
    sums = np.minimum(sketch_colors()[:, None].astype(np.uint16) + behind, 255).astype(np.uint8)
    if scene.palette:
        sampled = sums[_HEATS_A_MATCH - 1 :: _HEATS_A_MATCH].reshape(-1, 3).tolist()
        matched = nearest_entries([(red, green, blue) for red, green, blue in sampled], scene.palette)
        table = np.reshape(matched, (-1, len(behind))).repeat(_HEATS_A_MATCH, 0)
        table[: 2 * _HEATS_A_MATCH] = shared.places[0]
        return as_colors(shared.colors), shared.transparent, table
    # Each colour once, in order of first use, which puts the background's first.
    packed = sums[..., 0].astype(np.int32) << 16 | sums[..., 1].astype(np.int32) << 8 | sums[..., 2]
    _, firsts, unique_of = np.unique(packed.ravel(), return_index=True, return_inverse=True)
    order = np.argsort(firsts, kind="stable")
    return sums.reshape(-1, 3)[firsts[order]], None, np.argsort(order, kind="stable")[unique_of].reshape(packed.shape)
