"""Which part of an image burns."""

import numpy as np
from PIL import Image, ImageChops

_HALF = 128


def burning_part(image: Image.Image, invert: bool = False) -> Image.Image:
    """255 where it is opaque; with no alpha, where it is bright; with nothing bright, on the figure. Elsewhere 0.

    `invert` gives the rest, which for a pale figure on white is the figure.
    """
    image = image.convert("RGBA")
    alpha = np.asarray(image.getchannel("A"))
    if alpha.min() < _HALF:
        burns = alpha >= _HALF if alpha.max() >= _HALF else _upper_half(alpha)
    else:
        burns = np.asarray(image.convert("L")) >= _HALF
        if not burns.any():
            burns = _figure(image)
        elif invert and burns.all():
            burns = ~_figure(image)
    return Image.fromarray((burns != invert) * np.uint8(255))


def _figure(image: Image.Image) -> np.ndarray:
    """What stands out from the ground, which is the usual colour of the border."""
    width, height = image.size
    sides = [(0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)]
    border = np.concatenate([np.asarray(image.crop(side)).reshape(-1, 4) for side in sides])
    ground = Image.new("RGBA", image.size, tuple(np.median(border, axis=0).astype(int).tolist()))
    return _upper_half(np.asarray(ImageChops.difference(image, ground)).max(axis=2))


def _upper_half(levels: np.ndarray) -> np.ndarray:
    return levels > levels.max() // 2
