"""Reads an image with all of its frames, if it is a GIF, a PNG or a WebP that moves."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from PIL import Image

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.imported.art import Drawing, Pixels, blank_frames
from pxbake.imported.patches import FramePatch, gif_patches, png_patches
from pxbake.picture import Size
from pxbake.read.image import decode_image, opened_image

# Browsers show a frame that claims this many milliseconds, or fewer, for the usual time.
_NO_DELAY, _USUAL_DELAY = 10, 100


def read_image(data: bytes) -> Drawing:
    with opened_image(data) as image:
        patches: list[FramePatch] = []
        if image.format == "PNG":
            patches, loop = png_patches(data)
        elif image.format == "GIF":
            patches, loop = list(islice(gif_patches(data), limits.FRAMES + 1)), "loop" in image.info
        elif image.format == "WEBP" and (count := getattr(image, "n_frames", 1)) > 1:
            return _webp(image, count)
        if len(patches) > 1:
            return Drawing(_laid(patches, image.size), tuple(_shown_for(each.milliseconds) for each in patches), loop)
    return Drawing(still_pixels(data)[None])


def still_pixels(data: bytes) -> Pixels:
    return np.asarray(decode_image(data).convert("RGBA"))


def _shown_for(milliseconds: float) -> float:
    return milliseconds if milliseconds > _NO_DELAY else _USUAL_DELAY


def _webp(image: Image.Image, count: int) -> Drawing:
    frames, durations = blank_frames(count, image.size), []
    for number in range(count):
        image.seek(number)
        frames[number] = np.asarray(image.convert("RGBA"))
        durations.append(_shown_for(image.info["duration"]))
    return Drawing(frames, tuple(durations), loop=image.info["loop"] != 1)


def _laid(patches: Sequence[FramePatch], size: Size) -> Pixels:
    frames, canvas = blank_frames(len(patches), size), Image.new("RGBA", size)
    for number, (box, _, disposal, blends, file) in enumerate(patches):
        if box[2] > size[0] or box[3] > size[1]:
            raise PxbakeError(f"the file is damaged: frame {number} reaches outside the image")
        before, drawn = canvas.crop(box), decode_image(file).convert("RGBA")
        canvas.paste(Image.alpha_composite(before, drawn) if blends else drawn, box)
        frames[number] = np.asarray(canvas)
        if disposal != "kept":
            canvas.paste(before if disposal == "undone" else (0, 0, 0, 0), box)
    return frames
