"""Draws an outfit's parts on a canvas: shapes, then paint, lines and stamps."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from pxbake.field.grid import Field
from pxbake.figure.canvas import LIGHT, PLAIN, SHADE, Strokes, Surface
from pxbake.figure.parts import BodyPart
from pxbake.figure.pose import Pixels, Pose, Scope
from pxbake.figure.shapes import Ball, Box, Cone, Flat, Hits, Limb, Shape
from pxbake.figure.space import Joint, dot, inverse, number, of_cels, stacked, unit
from pxbake.figure.stamps import press
from pxbake.figure.wardrobe import Worn
from pxbake.source import Cels


class PartCopy(NamedTuple):
    """One copy of a part, on one side."""

    number: int
    worn: Worn
    side: int
    copy: int
    scope: Scope
    joints: Sequence[Joint]
    sizes: Sequence[Field]

    def given(self, key: str, usual: float) -> Field:
        expression = self.worn.part.given.get(key)
        return self.scope.number(expression) if expression else number(usual)


def things_of(parts: Sequence[Worn], pose: Pose) -> list[PartCopy]:
    things: list[PartCopy] = []
    for worn in parts:
        part = worn.part
        for expression in part.given.values():
            pose.names_read(worn.slot, expression)
        for side in part.sides:
            for copy in range(part.copies):
                scope = pose.scope(worn.slot, side, copy)
                joints = [scope.joint(joint) for joint in part.joints]
                measure = scope.extent if part.form in ("ball", "box") else scope.number
                things.append(PartCopy(len(things) + 1, worn, side, copy, scope, joints, [*map(measure, part.sizes)]))
    return things


class PartPainter:
    """`cels` says which of the pose's cels each of the canvas's is. `light` is the way to it: right, and down."""

    def __init__(self, canvas: Surface, cels: np.ndarray, zoom: float, light: tuple[int, int]) -> None:
        self._canvas, self._cels, self._zoom = canvas, cels, zoom
        self._light = unit(number([0.55 * light[0], -0.8 * light[1], 0.5]))

    def draw(self, things: Sequence[PartCopy], extras: Collection[str]) -> Cels:
        canvas, strokes = self._canvas, _strokes(things)
        shapes = [thing for thing in things if thing.worn.part.form not in ("paint", "stamp")]
        for thing in shapes:
            if len(shown := self._shown(thing)):
                for shape in self._shapes(thing, self._cels[shown]):
                    self._lay(thing, shape, shown)
        drawn = np.flatnonzero(canvas.thing)
        canvas.smooth(drawn, strokes)
        owners = canvas.thing[drawn]
        for thing in things:
            part = thing.worn.part
            if part.form == "paint":
                for target in _targets(thing, shapes):
                    self._paint(thing, target, drawn[owners == target.number])
            elif "tone" in part.given or "lift" in part.given:
                self._tone(part, thing, thing.scope, thing.joints[0], drawn[owners == thing.number])
        canvas.draw_lines(drawn, strokes)
        for thing in things:
            if thing.worn.part.form == "stamp":
                self._stamp(thing, [target.number for target in _targets(thing, shapes)])
        return canvas.finished(strokes, extras)

    def _shown(self, thing: PartCopy) -> np.ndarray:
        return np.flatnonzero(np.broadcast_to(of_cels(thing.given("when", 1), self._cels), self._cels.shape))

    def _shapes(self, thing: PartCopy, cels: np.ndarray) -> Iterator[Shape]:
        joints = [joint.of_cels(cels) for joint in thing.joints]
        sizes = [of_cels(size, cels) for size in thing.sizes]
        match thing.worn.part.form:
            case "ball":
                yield Ball(joints[0], sizes[0], of_cels(thing.given("square", 0), cels))
            case "box":
                yield Box(joints[0], sizes[0])
            case "flat":
                yield Flat([joint.at for joint in joints])
            case form:
                for (a, b), radii in zip(pairwise(joints), pairwise(sizes), strict=True):
                    if form == "limb":
                        yield Limb((a.at, b.at), [radius * self._zoom for radius in radii])
                    else:
                        joined = a is not joints[0], b is not joints[-1]
                        yield Cone(a, b.at, radii, of_cels(thing.given("depth", 1), cels), joined)

    def _window(self, shape: Shape, cels: int) -> tuple[np.ndarray, np.ndarray]:
        """The rows and the columns that hold it, as many in each cel, and all within the frame."""
        (width, height), (x, y) = self._canvas.size, self._canvas.anchor
        low, high = (np.nan_to_num(np.broadcast_to(each, (2, cels))) for each in shape.bounds())
        spans = []
        for start, end, side in ((y - high[1], y - low[1], height), (x + low[0], x + high[0], width)):
            first, last = (np.floor(np.clip(each, 0, side)).astype(int) for each in (start + 0.45, end + 0.55))
            length = int((last - first).max())
            spans.append(np.minimum(first, side - length) + np.arange(length)[:, None])
        return spans[0][:, None], spans[1][None]

    def _lay(self, thing: PartCopy, shape: Shape, shown: np.ndarray) -> None:
        canvas, part = self._canvas, thing.worn.part
        rows, columns = self._window(shape, len(shown))
        window = canvas.index(shown, rows, columns)
        x, y = number(columns - canvas.anchor[0]) + 0.5, number(canvas.anchor[1] - rows) - 0.5
        forward = of_cels(thing.given("forward", 0), self._cels[shown]) * self._zoom
        for is_inside, hits in enumerate(islice(shape.hits(x, y), 2 if "where" in part.given else 1)):
            near = hits.near + forward
            seen = np.flatnonzero(hits.mask & (near > canvas.near[window]))
            pixels = window.take(seen)
            if "where" in part.given:
                cel, at = canvas.places(pixels)
                at[2] = hits.near.take(seen)
                kept = thing.scope.on_surface(part.given["where"], self._pixels(thing.joints[0], cel, at)) != 0
                seen, pixels = seen[kept], pixels[kept]
            canvas.near[pixels], canvas.thing[pixels] = near.take(seen), thing.number
            canvas.ink[pixels], canvas.glows[pixels] = thing.worn.ink or 0, part.glow
            self._light_up(thing, hits, seen, pixels, bool(is_inside))

    def _light_up(self, thing: PartCopy, hits: Hits, seen: np.ndarray, pixels: np.ndarray, is_inside: bool) -> None:
        canvas, part = self._canvas, thing.worn.part
        normal = unit(np.stack([np.broadcast_to(each, hits.mask.shape).take(seen) for each in hits.normal]))
        lit = dot(normal, self._light)
        # `shine` and `shade` are about the shares of a ball that are light and dark.
        darkness = np.where(lit < 2.2 * part.shade - 0.6 - (part.shade == 0), SHADE, PLAIN)
        darkness[lit > 1.001 - 0.7 * part.shine] = LIGHT
        canvas.darkness[pixels] = SHADE if is_inside else darkness
        if canvas.normal is not None:
            canvas.normal[:, pixels] = np.where(normal[2] < 0, -normal, normal)

    def _pixels(self, joint: Joint, cel: np.ndarray, at: Field) -> Pixels:
        cels = self._cels[cel]
        offset = at - of_cels(joint.at, cels)
        return Pixels(cels, stacked(*(dot(row, offset) for row in of_cels(inverse(joint.axes), cels))))

    def _surface(self, target: PartCopy, joint: Joint, pixels: np.ndarray) -> Pixels:
        cel, at = self._canvas.places(pixels)
        at[2] -= of_cels(target.given("forward", 0), self._cels[cel]) * self._zoom
        return self._pixels(joint, cel, at)

    def _paint(self, paint: PartCopy, target: PartCopy, pixels: np.ndarray) -> None:
        canvas, part = self._canvas, paint.worn.part
        scope = paint.scope.pose.scope(paint.worn.slot, target.side, target.copy)
        joint = scope.joint(part.joints[0]) if part.joints else target.joints[0]
        for key in ("when", "where"):
            if key in part.given:
                pixels = pixels[scope.on_surface(part.given[key], self._surface(target, joint, pixels)) != 0]
        if paint.worn.ink is not None:
            canvas.ink[pixels], canvas.glows[pixels] = paint.worn.ink, part.glow
        self._tone(part, target, scope, joint, pixels)

    def _tone(self, part: BodyPart, target: PartCopy, scope: Scope, joint: Joint, pixels: np.ndarray) -> None:
        canvas, given = self._canvas, part.given

        def steps(key: str) -> np.ndarray:
            value = scope.on_surface(given[key], self._surface(target, joint, pixels))
            return np.floor(np.clip(value, -256, 256)).astype(np.int16)

        if "tone" in given:
            canvas.darkness[pixels] = canvas.steps[canvas.ink[pixels]] - 1 - steps("tone")
        if "lift" in given:
            canvas.darkness[pixels] -= steps("lift")

    def _stamp(self, thing: PartCopy, targets: list[int]) -> None:
        part, cels = thing.worn.part, self._cels
        shown = self._shown(thing)
        picks = np.broadcast_to(of_cels(thing.given("pick", 0), cels), cels.shape)
        picks = np.clip(np.floor(picks), 0, len(part.stamps) - 1)
        forward = number([[0], [0], [self._zoom]]) * thing.given("forward", 0)
        joint = Joint(thing.joints[0].at + forward, thing.joints[0].axes)
        flipped = thing.scope.pose.handedness * thing.side < 0
        for pick, art in enumerate(part.stamps):
            if len(chosen := shown[picks[shown] == pick]):
                on = targets if part.on else None
                place = joint.of_cels(cels[chosen])
                pixels, steps = press(self._canvas, art, self._zoom, chosen, place, flipped[cels[chosen]], on)
                if not part.on:
                    self._canvas.thing[pixels] = thing.number
                if thing.worn.ink is not None:
                    self._canvas.ink[pixels] = thing.worn.ink
                self._canvas.darkness[pixels] = self._canvas.steps[self._canvas.ink[pixels]] - 1 - steps
                self._canvas.glows[pixels] = part.glow


def _targets(thing: PartCopy, shapes: Sequence[PartCopy]) -> list[PartCopy]:
    return [shape for shape in shapes if shape.worn.is_among(thing.worn.part.on)]


def _strokes(things: Sequence[PartCopy]) -> Strokes:
    """Parts with no name are one with the others of their slot. The two sides of a mirrored limb are not one."""
    groups: dict[tuple[str, int], int] = {}
    names = [thing.worn.part.name or thing.worn.slot or str(thing.number) for thing in things]
    whole = {name for name, thing in zip(names, things, strict=True) if len(thing.worn.part.sides) == 1}
    keys = [(name, 0 if name in whole else thing.side) for name, thing in zip(names, things, strict=True)]
    numbers = [groups.setdefault(key, len(groups) + 1) for key in keys]
    return Strokes(np.array([0, *numbers]), np.array([False, *(thing.worn.part.outline for thing in things)]))
