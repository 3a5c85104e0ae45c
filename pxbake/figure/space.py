"""Points and joints, for many cels at once: the last axis of every array counts cels, or has length 1.

A `Point` is in a figure's own axes: its left, ahead and up. A `Joint` is on screen: right, up and toward the viewer,
in pixels from the anchor.
"""

from dataclasses import dataclass

import numpy as np

from pxbake.field.grid import Field
from pxbake.field.trig import sine

_SINE_STEPS = 2**14


def number(value: object) -> Field:
    return np.array(value, np.float32, ndmin=1, copy=None)


def sin(degrees: Field) -> Field:
    """Rounded, so that a right angle gives exactly 0 or 1, and a figure that faces us is exactly symmetrical."""
    return np.rint(sine(degrees / 360) * _SINE_STEPS) / _SINE_STEPS


def cos(degrees: Field) -> Field:
    return sin(90 - np.abs(degrees))


def stacked(*parts: Field) -> Field:
    """As `np.stack`, where the last axis of some may have length 1."""
    whole = np.empty((len(parts), *max(part.shape for part in parts)), np.float32)
    for place, part in enumerate(parts):
        whole[place] = part
    return whole


def dot(a: Field, b: Field) -> Field:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Field, b: Field) -> Field:
    return stacked(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(vector: Field) -> Field:
    return vector / np.sqrt(np.maximum(dot(vector, vector), 1e-12))


def inverse(axes: Field) -> Field:
    """Three rows: the `dot` of each with an offset is how far that goes along one of `axes`."""
    x, y, z = axes
    rows = stacked(cross(y, z), cross(z, x), cross(x, y))
    return rows / dot(x, rows[0])


def of_cels(array: Field, cels: np.ndarray) -> Field:
    return array if array.shape[-1] == 1 else array.take(cels, axis=-1)


def nearest_pixel(across: Field) -> Field:
    """Halves go outward, so that left and right round alike."""
    return np.copysign(np.floor(np.abs(across) + 0.5), across)


@dataclass(frozen=True, eq=False)
class Point:
    xyz: Field


@dataclass(frozen=True, eq=False)
class Joint:
    """A place with axes of its own. `axes[0]` is one step to its left, as it shows on screen, and so on."""

    at: Field
    axes: Field

    @classmethod
    def between_feet(cls, heading: Field, tilt: float, zoom: float, handedness: Field) -> "Joint":
        """`heading` is 0 toward the viewer and 90 to the right. A `handedness` of -1 swaps its left and right."""
        toward, across = cos(heading), sin(heading)
        left = stacked(toward, across * tilt, -across) * handedness
        ahead = stacked(across, -toward * tilt, toward)
        up = number([[0], [1], [tilt]])
        return cls(np.zeros((3, 1), np.float32), stacked(left, ahead, up) * zoom)

    def offset(self, xyz: Field) -> Field:
        return self.axes[0] * xyz[0] + self.axes[1] * xyz[1] + self.axes[2] * xyz[2]

    def moved(self, xyz: Field) -> "Joint":
        return Joint(self.at + self.offset(xyz), self.axes)

    def local(self, at: Field) -> Field:
        """A place on screen, in this joint's axes."""
        return stacked(*(dot(row, at - self.at) for row in inverse(self.axes)))

    def turned(self, yaw: Field, pitch: Field, roll: Field) -> "Joint":
        """In that order, each about its own axes: its front to its left, its top ahead, and its top to its left."""
        x, y, z = self.axes
        y, x = _rotated(y, x, yaw)
        z, y = _rotated(z, y, pitch)
        z, x = _rotated(z, x, roll)
        return Joint(self.at, stacked(x, y, z))

    def snapped(self) -> "Joint":
        """On the nearest corner of a pixel."""
        return Joint(stacked(nearest_pixel(self.at[0]), np.floor(self.at[1] + 0.5), self.at[2]), self.axes)

    def seen_from(self, tilt: Field, usual: float) -> "Joint":
        """With what hangs on it seen from higher or lower than the rest of the figure."""
        keep, swap = (1 + tilt * usual) / (1 + usual * usual), (tilt - usual) / (1 + usual * usual)
        right, up, near = self.axes.swapaxes(0, 1)
        return Joint(self.at, stacked(right, keep * up - swap * near, keep * near + swap * up).swapaxes(0, 1))

    def of_cels(self, cels: np.ndarray) -> "Joint":
        return Joint(of_cels(self.at, cels), of_cels(self.axes, cels))


def _rotated(axis: Field, toward: Field, degrees: Field) -> tuple[Field, Field]:
    if not degrees.any():
        return axis, toward
    cosine, sine = cos(degrees), sin(degrees)
    return axis * cosine + toward * sine, toward * cosine - axis * sine
