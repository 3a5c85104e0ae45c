"""PNG: indexed while the palette fits, RGBA beyond."""

import io
from typing import BinaryIO

from PIL import Image, PngImagePlugin

from pxbake.disk import marks
from pxbake.limits import INDEXED_COLORS
from pxbake.picture import Picture, has_partial_alpha
from pxbake.workers import Workers

# zlib's default costs several times the bake itself on a large noisy sheet, and saves little.
_QUICK_LEVEL, _THOROUGH_LEVEL = 1, 6
_LARGE = 2**17
# In bytes: the signature with the header, and the last chunk.
_HEAD, _END = 33, 12


def write_png(
    file: BinaryIO,
    picture: Picture,
    is_map: bool = False,
    frame: tuple[str, int] | None = None,
    workers: Workers | None = None,
) -> None:
    """A map holds measurements, so it is written as greys or RGB, never with a palette.

    `frame` is the file name and the number of a frame in a sequence.
    """
    is_large, picture, workers = picture.indices.size > _LARGE, picture.compacted(), workers or Workers(1)
    if is_large and has_partial_alpha(picture.palette) and len(picture.palette) > INDEXED_COLORS:
        from pxbake.codec.png_strips import encoded_in_strips

        plain, checksum = encoded_in_strips(picture, workers)
    else:
        image = picture.to_image()
        if is_map:
            image = image.convert("RGB" if len(picture.palette) > INDEXED_COLORS else "L")
        plain, checksum = _encoded(image, is_large, workers)

    notes = PngImagePlugin.PngInfo()
    notes.add_text(marks.PNG_KEY, marks.APP)
    notes.add_text(marks.PNG_CHECKSUM_KEY, checksum)
    notes.add_text(marks.PNG_ROLE_KEY, "map" if is_map else "picture")
    if frame:
        notes.add_text(marks.PNG_FRAME_KEY, frame[0].encode(errors="replace").decode())
        notes.add_text(marks.PNG_NUMBER_KEY, str(frame[1]))
    head = io.BytesIO()
    head.write(plain[:_HEAD])
    for kind, text, _ in notes.chunks:
        PngImagePlugin.putchunk(head, kind, text)
    parts = head.getbuffer(), plain[_HEAD:-_END]
    # With a checksum of its bytes, the next bake needn't decode it to see that nobody has edited it.
    file.writelines([*parts, marks.png_ending(*parts) if is_large else plain[-_END:]])


def _encoded(image: Image.Image, is_large: bool, workers: Workers) -> tuple[memoryview, str]:
    """A PNG with no notes, and the checksum of its pixels. A large one's are made side by side."""
    plain, checksum = io.BytesIO(), ""
    # Given a name and no format, Pillow imports no other format's code.
    plain.name = "plain.png"

    def perform(task: str) -> int:
        nonlocal checksum
        if task == "pack":
            image.save(plain, compress_level=_QUICK_LEVEL if is_large else _THOROUGH_LEVEL)
        else:
            checksum = marks.pixel_checksum(image)
        return 0

    image.load()
    (workers if is_large else Workers(1)).run(perform, ["pack", "sum"])
    return plain.getbuffer(), checksum
