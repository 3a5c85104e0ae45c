"""Images that users hand in: swatches, masks and drawings."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngImageFile

from pxbake import limits
from pxbake.errors import PxbakeError

IMAGE_BYTES = 64_000_000
_FORMATS = ("PNG", "GIF", "JPEG", "BMP", "WEBP")
# In a PNG, the bits of a sample.
_DEPTH_AT = 24


def decode_image(data: bytes) -> Image.Image:
    """The image, upright, with 8 bits a channel: `.convert("RGBA")` is what a browser shows."""
    too_large = PxbakeError(f"the image is larger than the limit of {limits.TILE_SIDE:,} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if max(image.size) > limits.TILE_SIDE:
                raise too_large
            return ImageOps.exif_transpose(loaded_as_shown(image))
    except PxbakeError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # A damaged file can make Pillow's decoders raise nearly anything.
        raise PxbakeError("the file is not a whole PNG, GIF, JPEG, BMP or WebP image") from None


def loaded_as_shown(image: Image.Image) -> Image.Image:
    """An image that has just been opened, with what Pillow gets wrong about a PNG put right.

    It clips 16-bit greys, and it compares a transparent colour, given in the file's own depth, with 8-bit pixels.
    """
    if not isinstance(image, PngImageFile) or image.mode not in ("1", "L", "I", "I;16", "RGB"):
        return image
    assert image.fp
    image.fp.seek(0)
    data = image.fp.read()
    depth = data[_DEPTH_AT]
    if depth == 8:
        return image
    clear = image.info.get("transparency")
    samples = np.asarray(image.convert("L") if depth == 1 else image)
    if depth < 8:
        step = 255 // (2**depth - 1)
        shown, samples = samples, samples // step
    elif image.mode == "RGB":
        shown, samples = samples, samples.astype(np.uint16) << 8 | _low_bytes(data)
    else:
        shown = (samples >> 8).astype(np.uint8)
    if clear is not None:
        drawn = np.atleast_3d(samples != np.bitwise_and(clear, 2**depth - 1)).any(axis=2)
        shown = np.dstack([shown, drawn * np.uint8(255)])
    result = Image.fromarray(shown)
    result.info = {key: value for key, value in image.info.items() if key != "transparency"}
    return result


def _low_bytes(data: bytes) -> np.ndarray:
    """Pillow keeps the high byte of 16-bit RGB. Told that the file is little-endian, it keeps the other."""
    image = PngImageFile(io.BytesIO(data))
    image.tile = [tile._replace(args="RGB;16L") for tile in image.tile]
    return np.asarray(image)
