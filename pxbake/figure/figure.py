"""A figure, as a source."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pxbake.asset.shade import LIGHTS
from pxbake.color.shared import Ink
from pxbake.errors import located
from pxbake.field.grid import Take
from pxbake.figure.canvas import Surface
from pxbake.figure.draw import PartCopy, PartPainter, things_of
from pxbake.figure.pose import Camera, Pose
from pxbake.figure.shots import Motion, Shots
from pxbake.figure.wardrobe import BODY, Outfit, Wardrobe
from pxbake.picture import Indices, Size
from pxbake.read.kinds import Kind
from pxbake.read.table import Located
from pxbake.recipe.parse import Expression, parse
from pxbake.source import Cels, Source, clear_shade
from pxbake.timing import Timing
from pxbake.workers import Workers

# The joints whose places the exports give, where a figure has them.
POINTS = ("hand", "head")
# Of the diamond that casts a shadow, as a multiple of the footprint: enough to show round the feet.
_SHADOW_REACH = 1.3
_BATCH_PIXELS = 2**20
_STEPS_A_SHAPE = 2
# What posing one variant costs, for each shape, in the steps x pixels that drawing does.
_WORK_TO_POSE = 2**16
_MOST_KEPT = 64


class Posed(NamedTuple):
    """One variant, worked out for every cel."""

    things: list[PartCopy]
    points: Mapping[str, np.ndarray]
    # Where the point between its feet is, which in a portrait is far below the frame.
    origin: tuple[int, int]


@dataclass(frozen=True)
class Figure(Source):
    size: Size
    inks: tuple[Ink, ...]
    runs: tuple[Motion, ...]
    camera: Camera
    lit_from: str
    stands_at: tuple[int, int]
    footprint: Size
    # What its files and settings say, by which two figures are equal.
    written: str = field(repr=False)
    wardrobe: Wardrobe = field(compare=False)
    # What a portrait has in its middle.
    focus: Expression | None = field(compare=False)

    @property
    def name(self) -> str:
        return self.wardrobe.body.path.stem

    @property
    def kind(self) -> Kind:
        return "figure"

    @property
    def see_through(self) -> bool:
        return True

    @property
    def timing(self) -> Timing:
        return self.runs[0].timing

    @cached_property
    def animations(self) -> Mapping[str, Timing]:
        return {run.name: run.timing for run in self.runs}

    @property
    def anchor(self) -> tuple[int, int]:
        return self.stands_at

    @property
    def has_solid(self) -> bool:
        return self.focus is None

    @property
    def casts_shadow(self) -> bool:
        return self.focus is None

    @property
    def knobs(self) -> frozenset[str]:
        return self.wardrobe.settable

    @property
    def heeds(self) -> frozenset[str]:
        return frozenset(["size", "light", "facings"])

    @property
    def light(self) -> str:
        return self.lit_from

    def cost(self, cels: int) -> int:
        shapes = self.wardrobe.most_shapes
        variants = -(-cels // len(self._shots.frame))
        return shapes * (cels * self.size[0] * self.size[1] * _STEPS_A_SHAPE + variants * _WORK_TO_POSE)

    def points(self, take: Take) -> Mapping[str, tuple[float, float]]:
        posed, cel = self._posed(take.seed, take.variant), self._cel(take)
        places = {name: at[:2, min(cel, at.shape[1] - 1)].tolist() for name, at in posed.points.items()}
        return {name: (round(posed.origin[0] + x), round(posed.origin[1] - y)) for name, (x, y) in places.items()}

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        variants: dict[tuple[int, int], list[int]] = {}
        for number, take in enumerate(takes):
            variants.setdefault((take.seed, take.variant), []).append(number)
        at_once = max(1, _BATCH_PIXELS // (self.size[0] * self.size[1]))
        batches = []
        for variant, numbers in variants.items():
            for first in range(0, len(numbers), at_once):
                cels = np.array([self._cel(takes[number]) for number in numbers[first : first + at_once]])
                batches.append(self._draw(self._posed(*variant), cels, extras))
                workers.advance(self.cost(len(takes)) * len(cels) // len(takes))
        order = np.argsort([number for numbers in variants.values() for number in numbers], kind="stable")
        return batches[0] if len(batches) == 1 else Cels.joined(batches).pick(order.tolist())

    def warnings(self, takes: Sequence[Take], shades: Indices) -> list[str]:
        drawn = shades != clear_shade(self.inks)
        touches = drawn[:, [0, -1]].any(axis=(1, 2)) | drawn[:, :, [0, -1]].any(axis=(1, 2))
        if self.focus or not touches.any():
            return []
        take = takes[int(touches.argmax())]
        return [
            f"{self.name} touches its frame, first in {take.animation or self.runs[0].name}_{take.frame}, and may be "
            "cut off; give its file a larger `size`, or move its `anchor`"
        ]

    def check(self) -> None:
        """Raises for a mistake in the recipe or the joints of its first variant."""
        self._posed(1, 0)

    @cached_property
    def _shots(self) -> Shots:
        return Shots(self.runs)

    @cached_property
    def _first_cels(self) -> dict[str, int]:
        firsts = accumulate((run.timing.frames for run in self.runs), initial=0)
        return {"": 0, **dict(zip(self.animations, firsts, strict=False))}

    def _cel(self, take: Take) -> int:
        return self._first_cels[take.animation] + take.frame % self.animations.get(take.animation, self.timing).frames

    @cached_property
    def _kept(self) -> dict[tuple[int, int], Posed]:
        return {}

    def _posed(self, seed: int, variant: int) -> Posed:
        key = (seed if variant else 1), variant
        if (posed := self._kept.get(key)) is None:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            posed = self._kept[key] = self._pose(self.wardrobe.outfit(*key, is_portrait=bool(self.focus)))
        return posed

    @np.errstate(all="ignore")
    def _pose(self, outfit: Outfit) -> Posed:
        with located(self.wardrobe.body.path):
            pose = Pose(outfit, self._shots, self.camera)
        scope, origin = pose.scope(BODY), self.stands_at
        if self.focus:
            right, up = np.floor(scope.joint(self.focus).at[:2, 0] + 0.5).tolist()
            origin = self.size[0] // 2 - int(right), self.size[1] // 2 + int(up)
        points = {name: scope.joint(parse(Located(name, name))).at for name in POINTS if pose.is_place(name)}
        return Posed(things_of(outfit.parts, pose), points, origin)

    @np.errstate(all="ignore")
    def _draw(self, posed: Posed, cels: np.ndarray, extras: Collection[str]) -> Cels:
        canvas = Surface(len(cels), self.size, posed.origin, self.inks, "normal" in extras)
        baked = PartPainter(canvas, cels, self.camera.zoom, LIGHTS[self.lit_from]).draw(posed.things, extras)
        if self.focus:
            return baked
        # From -1 to 1 across its footprint.
        x, y = (
            (np.arange(side) + 0.5 - (middle - extent // 2)) * 2 / extent - 1
            for side, middle, extent in zip(self.size, self.stands_at, self.footprint, strict=True)
        )
        if "solid" in extras:
            baked = baked._replace(solid=np.tile((abs(y) < 1)[:, None] & (abs(x) < 1), (len(cels), 1, 1)))
        if "casts" in extras:
            # The silhouette's shadow would flicker with every swing.
            baked = baked._replace(casts=np.tile(abs(y)[:, None] + abs(x) < _SHADOW_REACH, (len(cels), 1, 1)))
        return baked
