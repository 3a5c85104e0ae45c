"""Images that users hand in: swatches and masks."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from pxbake import limits
from pxbake.errors import PxbakeError

IMAGE_BYTES = 64_000_000
_FORMATS = ("PNG", "GIF", "JPEG", "BMP", "WEBP")


def decode_image(data: bytes) -> Image.Image:
    """The image, upright, with 8 bits a channel."""
    too_large = PxbakeError(f"the image is larger than the limit of {limits.TILE_SIDE:,} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if max(image.size) > limits.TILE_SIDE:
                raise too_large
            upright = ImageOps.exif_transpose(image)
    except PxbakeError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # A damaged file can make Pillow's decoders raise nearly anything.
        raise PxbakeError("the file is not a whole PNG, GIF, JPEG, BMP or WebP image") from None
    # Pillow clips 16-bit greys where it should scale them.
    return Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8)) if upright.mode.startswith("I") else upright
