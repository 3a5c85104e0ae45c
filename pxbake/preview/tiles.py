"""The page's Materials tab: a bake, the command that gives it, and word of edits."""

import base64
import io
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from pxbake import limits
from pxbake.codec.png import write_png
from pxbake.color.rgb import to_hex
from pxbake.errors import PxbakeError
from pxbake.picture import Picture
from pxbake.preview.library import Library, command_line, fingerprint
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Entry, Table
from pxbake.recipe.parse import LARGEST
from pxbake.tile.order import TileOrder, order_tiles
from pxbake.tile.shade import DITHERS, LIGHTS, SHADE_OPTIONS
from pxbake.workers import Workers

_CONTROLS = ("size", "seed", *SHADE_OPTIONS)
_MOST_VARIANTS = 9
_MOST_PIXELS = 2**24


class Tiles:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._read: dict[str, list[Path]] = {}

    def bake(self, request: Table) -> dict[str, Any]:
        """With `error` in place of a picture if the file is broken. `version` is what `version` gave at the start."""
        name = request.require("name", values.text)
        reference = self._library.reference(name, "material")
        inputs = self._library.inputs()
        version = self.version(request)
        try:
            return {**version, **self._bake(reference, request, inputs)}
        except PxbakeError as error:
            return {**version, "error": str(error)}
        finally:
            self._read[name] = list(inputs.paths)

    def version(self, request: Table) -> dict[str, Any]:
        """Changes when a file of the last bake does, or when a material is added or removed."""
        paths = self._read.get(request.require("name", values.text), [])
        state = fingerprint(paths), self._library.inputs().catalogue("material")
        return {"version": zlib.crc32(ascii(state).encode())}

    def thumbnail(self, request: Table) -> bytes:
        reference = self._library.reference(request.require("name", values.text), "material")
        options = self._library.options.overridden(Table.of({"size": 32}))
        (order,) = order_tiles([reference], options, self._library.inputs())
        return _png(order.still(Workers(1)))

    def _bake(self, reference: str, request: Table, inputs: Inputs) -> dict[str, Any]:
        (plain,) = order_tiles([reference], self._library.options, inputs)
        own = plain.asset
        # The file may have lost a knob since the page last heard.
        knobs = request.table("set").only(*own.about.knobs)
        turned = {name: knobs.require(name, values.number(-LARGEST, LARGEST)) for name in knobs}
        controls = request.only(*_CONTROLS)
        options = Table({**self._library.options, **controls, "set": Entry(knobs, "set")})
        (still,) = order_tiles([reference], options, inputs)
        # A knob can bring a material to a stop.
        order = still._replace(timing=still.asset.timing)
        variants = range(request.read("variants", values.whole(1, _MOST_VARIANTS), 1))
        width, height = order.asset.size
        limits.check_effort(order.pixels * len(variants), order.work * len(variants))
        if order.pixels * len(variants) > _MOST_PIXELS or width * order.timing.frames > limits.IMAGE_SIDE:
            raise PxbakeError("this is too large to show live", hint="lower the size or the variants")

        clips = [order._replace(take=order.take._replace(variant=variant)).clip(Workers()) for variant in variants]
        sheet = Picture(np.block([list(clip.frames()) for clip in clips]), clips[0].palette, clips[0].transparent)
        words = [word for key, entry in controls.items() for word in (f"--{key}", str(entry.value))]
        words += [word for name in turned for word in ("--set", f"{name}={knobs[name].value}")] + self._library.flags()
        return {
            "sheet": "data:image/png;base64," + base64.b64encode(_png(sheet)).decode(),
            "tile": [width, height],
            "frames": order.timing.frames,
            "fps": order.timing.fps,
            "description": own.about.description,
            "ramp": [to_hex(order.palette.colors[index]) for index in order.palette.places[0]],
            "shaded": own.is_shaded,
            "defaults": {"size": own.size[0], "seed": 1, "variants": 1, **own.shade._asdict()},
            "choices": {"dither": list(DITHERS), "light": list(LIGHTS)},
            "knobs": own.about.knobs,
            "command": "\n".join(_command(reference, words, order, variant) for variant in variants),
        }


def _command(reference: str, words: list[str], order: TileOrder, variant: int) -> str:
    suffix = "png" if order.timing.frames == 1 else "gif" if order.timing.fps <= limits.GIF_FPS else "webp"
    if variant:
        words = [*words, "--variant", str(variant), "-o", f"{order.asset.name}_v{variant}.{suffix}"]
    elif order.timing.frames > 1:
        words = [*words, "-o", f"{order.asset.name}.{suffix}"]
    return command_line(
        ["pxbake", "tile", *([*words, "--", reference] if reference[0] == "-" else [reference, *words])]
    )


def _png(picture: Picture) -> bytes:
    file = io.BytesIO()
    write_png(file, picture)
    return file.getvalue()
