"""Loads what an entry shows. Each distinct source is loaded once."""

from collections.abc import Hashable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pxbake.asset.blocks import read_projection, shaded_for
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError
from pxbake.imported.names import SUFFIXES
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import module_of
from pxbake.read.table import Located, Table
from pxbake.source import Look, Source
from pxbake.spec import keys
from pxbake.spec.blame import blamed_on
from pxbake.spec.keys import EDGE, IMAGE, MATERIAL

if TYPE_CHECKING:
    from pxbake.imported.load import Images


class Loaded(NamedTuple):
    kind: str
    file: Path
    source: Source


class Sources:
    """`top` is what stands at the top of the spec."""

    def __init__(self, top: Table, palette: GamePalette | None, inputs: Inputs) -> None:
        self.top, self.palette, self.inputs = top, palette, inputs
        self.projection = read_projection(top)
        flat = shaded_for(self.projection, top)
        self.inherited = {
            kind: keys.reaching(kind, flat if kind in (MATERIAL, EDGE) else top) for kind in (*keys.KINDS, EDGE)
        }
        self.loaded: dict[Hashable, Loaded] = {}
        self._seed = top.read("seed", values.seed, 1)
        self._files: dict[tuple[str, str, Path | None], Path] = {}

    def file(self, kind: str, named: Located) -> Path:
        asked = kind, named.parsed(values.text), named.file
        if asked not in self._files:
            library = keys.KEYS[kind].names
            self._files[asked] = self.inputs.find_written(named, library) if library else named.path()
        return self._files[asked]

    def look(self, kind: str, entry: Table) -> Look:
        """`entry` has the key `kind`."""
        file, own = (
            self.file(kind, entry[kind]),
            entry.only(*keys.SHAPING_A_SOURCE, *(("anchor", "tile") if kind == IMAGE else ())),
        )
        # Only to save loading a file twice: sources that are written differently can still be equal.
        key = kind, file, as_written(own)
        if key not in self.loaded:
            options = self.inherited[kind].only(*keys.SHAPING_A_SOURCE).overridden(own)
            with blamed_on(entry.where):
                self.loaded[key] = Loaded(kind, file, self._load(kind, file, options))
        return Look(self.loaded[key].source, entry.read("seed", values.seed, self._seed))

    def _load(self, kind: str, file: Path, options: Table) -> Source:
        if library := keys.KEYS[kind].names:
            return module_of(library).load_source(file, library, self.inputs, options, self.palette, self.projection)
        from pxbake.imported.diamond import as_drawn_for

        return as_drawn_for(self.projection, self.images.load(file, options), options)

    @cached_property
    def images(self) -> "Images":
        from pxbake.imported.load import Images

        return Images(self.inputs, self.palette)

    @property
    def materials(self) -> list[Loaded]:
        return [each for each in self.loaded.values() if each.kind == MATERIAL]

    def cell_size(self, otherwise: Size) -> Size:
        """That which is asked for, or else the one that all materials have."""
        if "size" in self.top:
            return self.top.require("size", values.size)
        by_size = {each.source.size: each.file.stem for each in self.materials}
        if len(by_size) > 1:
            sizes = ", ".join(f"{name} is {width}x{height}" for (width, height), name in by_size.items())
            raise PxbakeError(f"the tiles of a sheet have one size, but {sizes}", hint="choose one with --size")
        return next(iter(by_size), otherwise)


def kind_of_name(name: str) -> str:
    """Where only a name is given, as for a base: an image by its ending, and else a material."""
    return IMAGE if name.lower().endswith(SUFFIXES) else MATERIAL


def as_written(value: object) -> Hashable:
    """A written value as a key. Its types count too: to Python, `true`, 1 and 1.0 are equal."""
    if isinstance(value, Table):
        return tuple((name, as_written(entry.value)) for name, entry in value.items())
    if isinstance(value, Mapping):
        return tuple((name, as_written(each)) for name, each in value.items())
    return type(value), tuple(map(as_written, value)) if isinstance(value, list) else value
