"""Loads the materials of a spec's entries, each distinct one once, so that its tiles bake in one batch."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path

from pxbake.atlas.spec import INHERITED
from pxbake.atlas.terrain import Ground
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.tile.asset import Asset
from pxbake.tile.knobs import check_settings_apply
from pxbake.tile.load import load_asset
from pxbake.tile.shade import SHADE_OPTIONS
from pxbake.timing import Timing

_TIMING = ("frames", "fps")
# An entry with any of these no longer meets the plain material, so as a terrain it goes by its own name.
_CHANGE_ITS_LOOK = ("ramp", "set", "seed", *SHADE_OPTIONS)


class Grounds:
    def __init__(self, options: Table, palette: GamePalette | None, inputs: Inputs) -> None:
        self._options, self._palette, self._inputs = options, palette, inputs
        self._materials: dict[tuple[Path, str], Asset] = {}
        self._paths: dict[str, Path] = {}
        self._real_paths: dict[str, Path] = {}
        self._tops: dict[str, dict[Hashable, Ground]] = defaultdict(dict)

    def top(self, entry: Table) -> Ground:
        ground = self._ground(entry, "material", entry)
        check_settings_apply(entry.table("set"), ground.material.about.settable)
        if "name" in entry and any(key in entry for key in _CHANGE_ITS_LOOK):
            ground = ground._replace(label=entry.require("name", values.exported_text))
        self._tops[ground.label].setdefault(ground.look, ground)
        return ground

    def base(self, entry: Table) -> Ground:
        """As the entries of that name have it, if they agree, so that it meets their tiles. Ask after every top."""
        looks = self._tops[entry.require("over", values.text)]
        if not looks:
            # Named by its path, or in another letter case.
            default = self._ground(entry, "over", Table())
            file = default.material.about.path.resolve()
            looks = {
                key: each
                for key, each in self._tops[default.label].items()
                if each.material.about.path.resolve() == file
            }
        if len(looks) != 1:
            return self._ground(entry, "over", entry.only(*_TIMING))
        (ground,) = looks.values()
        if not entry.only(*_TIMING):
            return ground
        own = ground.material
        if not own.program.moves:
            return ground
        frames, fps, _ = own.about.animation
        timing = Timing(entry.read("frames", values.frames, frames), entry.read("fps", values.fps, fps))
        return ground._replace(material=replace(own, clock=timing, timing=timing))

    def common_size(self) -> Size:
        by_size = {material.size: material.name for material in self._materials.values()}
        if len(by_size) > 1:
            sizes = ", ".join(f"{name} is {width}x{height}" for (width, height), name in by_size.items())
            raise PxbakeError(f"the tiles of a sheet have one size, but {sizes}", hint="choose one with --size")
        return next(iter(by_size))

    def check_atlas_options(self) -> None:
        """What the whole atlas sets must reach at least one of its materials."""
        check_settings_apply(
            self._options.table("set"), (name for each in self._materials.values() for name in each.about.settable)
        )
        materials = list(self._materials.values())
        if self._options.read("frames", values.frames, 1) > 1 and not any(each.program.moves for each in materials):
            materials[0].check_moves()

    def _ground(self, entry: Table, key: str, own: Table) -> Ground:
        name = entry.require(key, values.text, 'for example: material = "stone"')
        if name not in self._paths:
            with located(entry[key].where):
                self._paths[name] = self._inputs.find(name, "material", entry[key].file)
                self._inputs.toml(self._paths[name])
                self._real_paths[name] = self._paths[name].resolve()
        options = self._options.only("size", *INHERITED).overridden(own)
        shaping, knobs, timing = (
            repr(sorted((key, given.value) for key, given in table.items()))
            for table in (own.only("ramp", *SHADE_OPTIONS), own.table("set"), own.only(*_TIMING))
        )
        path, seed = self._paths[name], options.read("seed", values.seed, 1)
        identity = path, shaping + knobs + timing
        if identity not in self._materials:
            self._materials[identity] = load_asset(path, self._inputs, options, self._palette)
        material = self._materials[identity]
        return Ground(material, seed, material.name, (self._real_paths[name], shaping, knobs, seed))
