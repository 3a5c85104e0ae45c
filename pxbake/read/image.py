"""Images that users hand in: swatches, masks and drawings."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngImageFile

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.read.png_chunks import SIGNATURE, joined_png, png_chunks

IMAGE_BYTES = 64_000_000
_FORMATS = ("PNG", "GIF", "JPEG", "BMP", "WEBP")
# Pillow sees only these, since it refuses a whole PNG for a long text or a damaged colour profile.
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
# In a PNG, the bits of a sample.
_DEPTH_AT = 24
# What sets an image upright, by its Exif orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode_image(data: bytes) -> Image.Image:
    """The image, or its first frame: upright, with 8 bits a channel, and as stored, whatever it says of gamma."""
    with opened_image(data) as image:
        turn = _turn(image.info.get("exif", b""))
        image = loaded_as_shown(image)
        return image.copy() if turn is None else image.transpose(turn)


@contextmanager
def opened_image(data: bytes) -> Iterator[Image.Image]:
    """The image, not yet decoded. Whatever goes wrong in the block is blamed on the file."""
    too_large = PxbakeError(f"the image is larger than the limit of {limits.TILE_SIDE:,} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _open_png(data) if data.startswith(SIGNATURE) else Image.open(io.BytesIO(data), formats=_FORMATS)
            if max(image.size) > limits.TILE_SIDE:
                raise too_large
            yield image
    except PxbakeError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # A damaged file can make Pillow's decoders raise nearly anything.
        raise PxbakeError("the file is not a whole PNG, GIF, JPEG, BMP or WebP image") from None


def _open_png(data: bytes) -> Image.Image:
    chunks = list(png_chunks(data))
    image = PngImageFile(io.BytesIO(joined_png(chunk for chunk in chunks if chunk.name in _PIXEL_CHUNKS)))
    image.info["exif"] = next((chunk.body for chunk in chunks if chunk.name == b"eXIf"), b"")
    return image


def _turn(exif: bytes) -> Image.Transpose | None:
    """As in a browser, Exif that is damaged turns nothing, and neither does XMP."""
    tags = Image.Exif()
    try:
        tags.load(exif)
        return _TURNS.get(tags.get(ExifTags.Base.Orientation, 1))
    except Exception:
        return None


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
