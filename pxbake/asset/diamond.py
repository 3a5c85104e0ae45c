"""The isometric projection of a square source: a diamond, and under it the two faces of a block."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pxbake.asset.bands import BAND_PIXELS
from pxbake.asset.light_maps import tilt_of
from pxbake.color.blend import firm
from pxbake.color.shared import Ink
from pxbake.field.grid import Take, Truths
from pxbake.field.hashing import hash_points, stream, unit
from pxbake.picture import Size, index_type
from pxbake.source import Cels, Look, Source, bake_on_clock, clear_shade, lifted
from pxbake.timing import Timing, together
from pxbake.workers import Workers

_STEPS_TO_PROJECT = 24
_HALF_ROOT_2 = np.float32(0.70710678)
# How far a face leans from the viewer, each way: towards its own side of the screen, and down.
_FACE_TILT = np.float32(1)
# How far along the ground is looked, to tell which way a ragged outline faces.
_FACING_REACH = 3
_TOOTH_WIDTH = 2


class Side(NamedTuple):
    """What makes a ground a block. Both lengths are in pixels."""

    look: Look
    height: int
    # How far the top's colour hangs over it, at most.
    overhang: int = 0
    is_lit_from_right: bool = False
    # Made of the same as its top, it is a step darker, or the top and the lit face would run together.
    is_like_top: bool = False
    # It lies flat on another ground, so it has a face only where it runs out of its cell, as a stream does to fall.
    lies_flat: bool = False


def room_for(sides: Collection[Side]) -> int:
    """The rows that tiles need under their diamond. It is even, since editors shift a tall tile by half of it."""
    tallest = max((side.height for side in sides), default=0)
    return tallest + tallest % 2


@dataclass(frozen=True)
class Diamond(Source):
    """`top`, laid `repeat` times each way, with `room` rows under it."""

    top: Source
    room: int = 0
    # Its one side. A transition may have two: its top's, wherever it is solid, and its base's. None is flat ground.
    sides: tuple[Side | None, ...] = ()
    repeat: int = 1

    see_through = True

    @property
    def parts(self) -> list[Source]:
        return [part for face in (self.top, *self._side_sources) for part in face.parts]

    @property
    def _side_sources(self) -> list[Source]:
        return [side.look.source for side in self.sides if side]

    @property
    def unprojected(self) -> Source:
        return self.top

    @property
    def knobs(self) -> frozenset[str]:
        return self.top.knobs | {f"side.{name}" for side in self._side_sources for name in side.knobs}

    @property
    def size(self) -> Size:
        return 2 * self._span, self._span + self.room

    @cached_property
    def timing(self) -> Timing:
        if not any(part.timing.moves for part in self._side_sources):
            return self.top.timing
        return together(face.timing for face in (self.top, *self._side_sources))

    @property
    def inks(self) -> tuple[Ink, ...]:
        return tuple(ink for part in self.parts for ink in part.inks)

    @property
    def _span(self) -> int:
        return self.top.size[0] * self.repeat

    def cost(self, cels: int) -> int:
        return sum(part.cost(cels) for part in self.parts) + self._own_cost(cels)

    def _own_cost(self, cels: int) -> int:
        return cels * self.size[0] * self.size[1] * _STEPS_TO_PROJECT

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        extras = [name for name in extras if name != "solid"]
        # Of two sides, what is solid tells which lies where.
        of_top = [*extras, "solid"] if len(self.sides) > 1 else extras
        square = self._bake_part(self.top, takes, workers, of_top, first_shade=0)
        if square.tilt is not None:
            # The square's right and down are the screen's lower right and lower left.
            right, up = square.tilt[..., 0], square.tilt[..., 1]
            square = square._replace(tilt=np.stack([right + up, up - right], axis=-1) * _HALF_ROOT_2)
        drawn = self.top.as_diamond
        cels = self._as_drawn(drawn, takes, extras) if drawn else self._diamonds(square._replace(solid=None))
        if any(self.sides) and not (drawn and drawn.size[1] > self._span):
            self._add_faces(cels, square, takes, workers, extras)
        workers.advance(self._own_cost(len(takes)))
        return cels

    def _in_square(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The column and the row of the square that a pixel shows."""
        from_middle = x - self._span
        return (2 * y + from_middle + 1) // 2, (2 * y - from_middle) // 2

    def _diamonds(self, square: Cels) -> Cels:
        """In bands, since the places of a large tile's pixels would take many times its memory."""
        width, height = self.size
        cels = Cels._make(
            part if part is None else np.zeros((len(part), height, width, *part.shape[3:]), part.dtype)
            for part in square
        )
        cels.shades[:] = clear_shade(self.inks)
        rows = max(1, BAND_PIXELS // width)
        for top in range(0, self._span, rows):
            u, v = self._in_square(np.arange(width), np.arange(top, min(top + rows, self._span))[:, None])
            y, x = inside = np.nonzero((np.minimum(u, v) >= 0) & (np.maximum(u, v) < self._span))
            for whole, band in zip(cels, _sampled(square, slice(None), v[inside], u[inside]), strict=True):
                if whole is not None and band is not None:
                    whole[:, top + y, x] = band
        return cels

    def _as_drawn(self, drawn: Source, takes: Sequence[Take], extras: Collection[str]) -> Cels:
        """With the room that the set's other blocks need left clear under it."""
        own = self._bake_part(drawn, takes, Workers(1), extras, first_shade=0)
        below = (0, 0), (0, self.size[1] - drawn.size[1])
        cels = Cels._make(part if part is None else np.pad(part, [*below, *[(0, 0)] * (part.ndim - 2)]) for part in own)
        cels.shades[:, drawn.size[1] :] = clear_shade(self.inks)
        return cels

    def _bake_part(
        self, source: Source, takes: Sequence[Take], workers: Workers, extras: Collection[str], first_shade: int
    ) -> Cels:
        """With its shades counted along all of the block's ramps."""
        own = bake_on_clock(source, takes, self.timing, workers, extras)
        clear = clear_shade(self.inks)
        shades = np.array([*range(first_shade, first_shade + clear_shade(source.inks)), clear], index_type(clear + 1))
        return Cels(
            shades[own.shades], own.height, own.glow, own.solid, tilt=tilt_of(own) if "normal" in extras else None
        )

    def _add_faces(
        self, cels: Cels, square: Cels, takes: Sequence[Take], workers: Workers, extras: Collection[str]
    ) -> None:
        """A face hangs from every brink of the top, so that a ragged terrain has ragged cliffs."""
        is_ground = np.tile(self._is_ground(square.shades, takes), (1, self.repeat, self.repeat))
        faces = self._faces(self._is_ground(cels.shades, takes), is_ground)
        is_of_top = _sampled(square, faces.cel, faces.v, faces.u).solid
        owners = 0 if is_of_top is None else np.where(is_of_top, 0, 1)
        first_shade = clear_shade(self.top.inks)
        for number, side in enumerate(self.sides):
            if side:
                source, seed = side.look
                own_takes = [Take(seed, take.variant, take.frame) for take in takes]
                texture = self._bake_part(source, own_takes, workers, extras, first_shade)
                first_shade += clear_shade(source.inks)
                hangs = (owners == number) & (faces.drop < side.height)
                if side.lies_flat:
                    hangs &= self._leave_the_cell(faces, is_ground)
                own = _Faces._make(part[hangs] for part in faces)
                for whole, painted in zip(cels, self._painted(own, side, texture, square, own_takes), strict=True):
                    if whole is not None and painted is not None:
                        whole[own.cel, own.y, own.x] = painted

    def _leave_the_cell(self, faces: "_Faces", is_ground: Truths) -> Truths:
        """A diamond shows every other pixel of its square, so its brink is in one of the last two lines."""
        to_the_right = (faces.u >= self._span - 2) & is_ground[faces.cel, faces.v, -1]
        return to_the_right | (faces.v >= self._span - 2) & is_ground[faces.cel, -1, faces.u]

    def _is_ground(self, shades: np.ndarray, takes: Sequence[Take]) -> Truths:
        """No face hangs from the shade that a transition lays on what is beneath it."""
        return firm(shades, self.inks) if takes[0].part else shades != clear_shade(self.inks)

    def _faces(self, is_top: Truths, is_ground: Truths) -> "_Faces":
        span = self._span
        is_brink = is_top.copy()
        # The diamond is two pixels narrower than its cell, but a wall must have no gap between its blocks.
        is_brink[:, span // 2 - 1, 0], is_brink[:, span // 2 - 1, -1] = is_ground[:, -1, 0], is_ground[:, 0, -1]
        rows = np.arange(self.size[1], dtype=np.int16)[:, None]
        brinks = np.maximum.accumulate(np.where(is_brink, rows, np.int16(-1)), axis=1)
        cel, y, x = np.nonzero(~is_brink & (brinks >= 0) & (rows - brinks <= self.room))
        brink = brinks[cel, y, x]
        u, v = (axis.clip(0, span - 1) for axis in self._in_square(x, brink.astype(np.intp)))
        beyond = np.pad(is_ground, ((0, 0), (0, _FACING_REACH), (0, _FACING_REACH))).astype(np.int8)
        lean = sum(beyond[cel, v, u + far] - beyond[cel, v + far, u] for far in range(1, _FACING_REACH + 1))
        return _Faces(cel, y, x, y - brink - 1, u, v, np.where(lean == 0, x >= span, np.less(lean, 0)))

    def _painted(self, faces: "_Faces", side: Side, texture: Cels, square: Cels, takes: Sequence[Take]) -> Cels:
        wall = _sampled(texture, faces.cel, faces.drop, faces.x)
        is_away_from_light = faces.is_right != side.is_lit_from_right
        steps = -is_away_from_light.astype(np.int32) - side.is_like_top
        if wall.tilt is not None:
            wall.tilt[:, 0] += np.where(faces.is_right, _FACE_TILT, -_FACE_TILT)
            wall.tilt[:, 1] -= _FACE_TILT
        if side.overhang:
            lengths = _overhangs(side.overhang, self.top.size[0], takes)[faces.cel, faces.x % self.top.size[0]]
            hangs, top = faces.drop < lengths, _sampled(square, faces.cel, faces.v, faces.u)
            # What hangs is out of the full light, and casts a line of shadow.
            steps -= faces.drop <= lengths
            wall.shades[hangs] = top.shades[hangs]
            if wall.glow is not None and top.glow is not None:
                wall.glow[hangs] = top.glow[hangs]
        return wall._replace(shades=lifted(wall.shades, steps, self.inks))


class _Faces(NamedTuple):
    """The pixels under a top: where each is, how far it lies below its brink, and that brink's place in the square."""

    cel: np.ndarray
    y: np.ndarray
    x: np.ndarray
    drop: np.ndarray
    u: np.ndarray
    v: np.ndarray
    is_right: np.ndarray


def _sampled(cels: Cels, cel: np.ndarray | slice, rows: np.ndarray, columns: np.ndarray) -> Cels:
    """Rows and columns wrap."""
    _, height, width = cels.shades.shape
    places = cel, rows % height, columns % width
    return Cels._make(part if part is None else part[places] for part in cels)


def _overhangs(most: int, width: int, takes: Sequence[Take]) -> np.ndarray:
    """For each cel, a length for each column of a face: teeth that are long and short by turns."""
    # Each lies under one step of the diamond's outline.
    teeth = np.roll(np.arange(width) // _TOOTH_WIDTH, 1)
    seeds, variants = np.array([(take.seed % 2**32, take.variant) for take in takes], np.uint32).T[:, :, None]
    dice = unit(stream(hash_points(teeth, variants, seeds), 1))
    return 1 + ((teeth % 2 + dice) * np.float32(most / 2)).astype(np.int32)
