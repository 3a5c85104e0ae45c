"""A user's own image, as a source."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from pxbake import limits
from pxbake.color.fit import nearest_entries
from pxbake.color.oklab import to_oklab
from pxbake.color.rgb import GamePalette, color_of
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError
from pxbake.field.grid import Take
from pxbake.picture import Size, index_type
from pxbake.source import Cels, Source, clear_shade, flat_cels
from pxbake.timing import Timing
from pxbake.workers import Workers


@dataclass(frozen=True)
class ImageSource(Source):
    """Its colours are one ramp, dark to light, so that an edge can lift them."""

    size: Size
    timing: Timing
    inks: tuple[Ink, ...]
    see_through: bool
    pixels: bytes = field(repr=False)

    @classmethod
    def of(cls, image: Image.Image, timing: Timing, game: GamePalette | None) -> "ImageSource":
        """An image that moves is a strip of frames, side by side."""
        if image.width % timing.frames:
            raise PxbakeError(f"the image is {image.width} pixels wide, which is not {timing.frames} equal frames")
        channels = np.asarray(image.convert("RGBA"))
        drawn = channels[..., 3] > 0
        packed, places = np.unique(channels.view("<u4")[..., 0][drawn], return_inverse=True)
        if len(packed) > limits.DRAWING_COLORS:
            raise PxbakeError(
                f"the image has {len(packed):,} colours; the limit is {limits.DRAWING_COLORS:,}",
                hint="pxbake takes pixel art: reduce its colours in a paint program",
            )
        colors = [color_of(value.to_bytes(4, "little")) for value in packed.tolist()] or [(0, 0, 0)]
        order = sorted(range(len(colors)), key=lambda number: to_oklab(colors[number])[0])
        ramp = tuple(colors[number] for number in order)
        shades = np.full(drawn.shape, len(ramp), index_type(len(ramp) + 1))
        shades[drawn] = np.argsort(order, kind="stable")[places]
        ink = Ink(ramp, tuple(nearest_entries(ramp, game)) if game else None)
        see_through = bool((channels[..., 3] < 255).any())
        frames = np.stack(np.split(shades, timing.frames, axis=1))
        return cls((frames.shape[2], frames.shape[1]), timing, (ink,), see_through, frames.tobytes())

    def cost(self, cels: int) -> int:
        return cels * self.size[0] * self.size[1]

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        clear = clear_shade(self.inks)
        frames = np.frombuffer(self.pixels, index_type(clear + 1)).reshape(-1, *self.size[::-1])
        workers.advance(self.cost(len(takes)))
        return flat_cels(frames[[take.frame for take in takes]], clear, extras)
