"""Loads what an entry shows: a material, a sprite, a flame or an image. Each distinct one is loaded once."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.blocks import read_projection, shaded_for
from pxbake.asset.load import TIMING_OPTIONS, load_asset
from pxbake.asset.shade import SHADE_OPTIONS
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located
from pxbake.imported.image import ImageSource
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs, Kind
from pxbake.read.table import Located, Table
from pxbake.source import Look, Source
from pxbake.timing import STILL, Timing

SOURCE_KEYS = ("material", "sprite", "fire", "image")
_KINDS: dict[str, Kind] = {"material": "material", "sprite": "sprite", "fire": "scene"}
_IMAGE_SUFFIXES = (".png", ".gif", ".bmp", ".webp", ".jpg", ".jpeg")
# What the top of a spec passes on to each kind of entry.
_INHERITED = {
    "material": ("size", "set", *TIMING_OPTIONS, *SHADE_OPTIONS),
    "sprite": ("set", *SHADE_OPTIONS),
    "fire": ("palette", "transparent_index"),
    "image": (),
}
_SHAPING = ("size", "ramp", "loop", *TIMING_OPTIONS, *SHADE_OPTIONS)


class Shown(NamedTuple):
    """`key` is the one of `SOURCE_KEYS` that names it."""

    key: str
    file: Path
    look: Look

    @property
    def stem(self) -> str:
        return self.file.stem

    @property
    def settable(self) -> frozenset[str]:
        return self.look.source.about.settable if isinstance(self.look.source, Asset) else frozenset()


def source_key(name: str) -> str:
    """Where only a name is given, as for a base: an image by its ending, and else a material."""
    return "image" if name.lower().endswith(_IMAGE_SUFFIXES) else "material"


def _frozen(value: object) -> Hashable:
    """A written value as a key. Its types count too: to Python, `true`, 1 and 1.0 are equal."""
    if isinstance(value, Table):
        return tuple((name, _frozen(entry.value)) for name, entry in value.items())
    if isinstance(value, Mapping):
        return tuple((name, _frozen(each)) for name, each in value.items())
    return type(value), tuple(map(_frozen, value)) if isinstance(value, list) else value


class Looks:
    def __init__(self, options: Table, palette: GamePalette | None, inputs: Inputs) -> None:
        self.projection = read_projection(options)
        self.options, self.palette, self.inputs = shaded_for(self.projection, options), palette, inputs
        self._unprojected_options = options
        self.loaded: list[Shown] = []
        self._seed = options.read("seed", values.seed, 1)
        self._drawn_pixels = 0
        self._paths: dict[tuple[str, str, Path | None], Path] = {}
        self._sources: dict[Hashable, Source] = {}

    def show(self, key: str, named: Located, own: Table) -> Shown:
        """`own` is the entry's own keys."""
        path = self._path(key, named)
        # Only to save loading a file twice: sources that are written differently can still be equal.
        as_written = key, path, _frozen(own.only("set", *_SHAPING))
        is_new = as_written not in self._sources
        if is_new:
            inherited = self.options if key == "material" else self._unprojected_options
            options = inherited.only(*_INHERITED[key]).overridden(own.only("set", *_SHAPING))
            self._sources[as_written] = self._load(key, path, options)
        shown = Shown(key, path, Look(self._sources[as_written], own.read("seed", values.seed, self._seed)))
        if is_new:
            self.loaded.append(shown)
        return shown

    def _path(self, key: str, named: Located) -> Path:
        asked = key, named.parsed(values.text), named.file
        if asked not in self._paths:
            self._paths[asked] = named.path() if key == "image" else self.inputs.find_written(named, _KINDS[key])
        return self._paths[asked]

    def cell_size(self, otherwise: Size) -> Size:
        """That which is asked for, or else the one that all materials have."""
        if "size" in self.options:
            return self.options.require("size", values.size)
        by_size = {shown.look.source.size: shown.stem for shown in self.loaded if shown.key == "material"}
        if len(by_size) > 1:
            sizes = ", ".join(f"{name} is {width}x{height}" for (width, height), name in by_size.items())
            raise PxbakeError(f"the tiles of a sheet have one size, but {sizes}", hint="choose one with --size")
        return next(iter(by_size), otherwise)

    def _load(self, key: str, path: Path, options: Table) -> Source:
        if key == "image":
            return self._drawing(path, options)
        if key != "fire":
            return load_asset(path, self.inputs, options, self.palette, _KINDS[key])
        from pxbake.fire.scene import load_scene
        from pxbake.fire.source import FlameSource

        return FlameSource(load_scene(path, self.inputs, options))

    def _drawing(self, path: Path, options: Table) -> ImageSource:
        from pxbake.read.image import IMAGE_BYTES, decode_image

        frames, fps = options.read("frames", values.frames, 1), options.read("fps", values.fps, STILL.fps)
        timing = Timing(frames, fps, options.read("loop", values.switch, True))
        data = self.inputs.read(path, IMAGE_BYTES)
        with located(path):
            image = decode_image(data)
            self._drawn_pixels += image.width * image.height
            if self._drawn_pixels > limits.DRAWING_PIXELS:
                raise PxbakeError(
                    f"with this one, the set's images have {self._drawn_pixels:,} pixels; "
                    f"the limit is {limits.DRAWING_PIXELS:,}",
                    hint="give pixel art at its own size, and enlarge it with `scale`",
                )
            return ImageSource.of(image, timing if timing.moves else STILL, self.palette)
