"""What lies behind a flame, frame by frame."""

from math import ceil

import numpy as np

from pxbake.asset.asset import Asset
from pxbake.fire.scene import Scene
from pxbake.picture import Indices
from pxbake.workers import Workers

# A background is played up to this many times as fast, to come round with the flame.
_MOST_HASTE = 2


def backdrop_frame(scene: Scene, frame: int) -> int:
    """Which of its own frames the background shows in a frame of the flame."""
    if not isinstance(scene.background, Asset):
        return 0
    own = scene.background.timing.frames
    return frame * _rounds(scene) * own // scene.frames % own


def backdrop_steps(scene: Scene, own_frame: int, workers: Workers) -> Indices:
    width, height = scene.size
    if not isinstance(scene.background, Asset):
        return np.zeros((height, width), np.uint8)
    tile = scene.background.bake([scene.take._replace(frame=own_frame)], workers).shades[0]
    return tile[np.arange(height) % tile.shape[0]][:, np.arange(width) % tile.shape[1]]


def backdrop_effort(scene: Scene) -> int:
    if not isinstance(scene.background, Asset):
        return 0
    return scene.background.cost(max(1, min(scene.frames, _rounds(scene) * scene.background.timing.frames)))


def backdrop_moves(scene: Scene) -> bool:
    return _rounds(scene) > 0


def backdrop_warnings(scene: Scene) -> list[str]:
    if not isinstance(scene.background, Asset) or scene.frames == 1 or backdrop_moves(scene):
        return []
    if not (length := _loop_length(scene)):
        return []
    return [
        f"the background {scene.background.name} stands still: its loop is too long for {scene.frames} frames of flame;"
        f" it moves from --frames {ceil(length / _MOST_HASTE)}, and at its own speed with --frames {round(length)}"
    ]


def _rounds(scene: Scene) -> int:
    """How often the background comes round in the flame's loop: the whole number nearest to its own speed."""
    length = _loop_length(scene)
    if not length or scene.frames == 1 or scene.frames * _MOST_HASTE < length:
        return 0
    return max(1, round(scene.frames / length))


def _loop_length(scene: Scene) -> float:
    """Of the background at its own speed, in frames of the flame; 0 for a still one."""
    if not isinstance(scene.background, Asset) or not scene.background.timing.moves:
        return 0
    return scene.background.timing.frames * scene.fps / scene.background.timing.fps
