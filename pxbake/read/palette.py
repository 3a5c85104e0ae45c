"""`--palette FILE` and `--transparent-index`."""

from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located
from pxbake.limits import FILE_BYTES
from pxbake.read import values
from pxbake.read.image import IMAGE_BYTES
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table


def read_palette(options: Table, inputs: Inputs) -> GamePalette | None:
    if "palette" not in options:
        if "transparent_index" in options:
            raise PxbakeError("there is no palette to take it from", where=options["transparent_index"].where)
        return None
    # Imported only when needed, for a quick start.
    from pxbake.read.palette_file import parse_palette

    path = options.path("palette")
    with located(options["palette"].where):
        data = inputs.read(path, IMAGE_BYTES if path.suffix.lower() == ".png" else FILE_BYTES)
    with located(path):
        palette = parse_palette(data, path)
        named = options.read("transparent_index", values.whole(0, len(palette.colors) - 1), palette.transparent)
        if len(palette.colors) == 1 and named is not None:
            raise PxbakeError("the palette's only entry is transparent")
    return palette._replace(transparent=named)
