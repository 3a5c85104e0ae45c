"""PNG: indexed while the palette fits, RGBA beyond."""

from typing import BinaryIO

from PIL import PngImagePlugin

from pxbake.disk import marks
from pxbake.limits import INDEXED_COLORS
from pxbake.picture import Picture

# zlib's default costs several times the bake itself on a large noisy sheet, and saves little.
_QUICK_LEVEL, _THOROUGH_LEVEL = 1, 6
_LARGE = 2**17


def write_png(file: BinaryIO, picture: Picture, is_map: bool = False, frame: tuple[str, int] | None = None) -> None:
    """A map holds measurements, so it is written as greys or RGB, never with a palette.

    `frame` is the file name and the number of a frame in a sequence.
    """
    image = picture.to_image()
    if is_map:
        image = image.convert("RGB" if len(picture.palette) > INDEXED_COLORS else "L")
    notes = PngImagePlugin.PngInfo()
    notes.add_text(marks.PNG_KEY, marks.APP)
    notes.add_text(marks.PNG_CHECKSUM_KEY, marks.pixel_checksum(image))
    notes.add_text(marks.PNG_ROLE_KEY, "map" if is_map else "picture")
    if frame:
        notes.add_text(marks.PNG_FRAME_KEY, frame[0].encode(errors="replace").decode())
        notes.add_text(marks.PNG_NUMBER_KEY, str(frame[1]))
    image.save(
        file, "PNG", pnginfo=notes, compress_level=_QUICK_LEVEL if picture.indices.size > _LARGE else _THOROUGH_LEVEL
    )
