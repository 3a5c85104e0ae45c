"""A layer that is another sprite."""

from collections.abc import Callable
from pathlib import Path

from pxbake.asset import knobs
from pxbake.asset.asset import Asset
from pxbake.asset.coats import Fill
from pxbake.asset.ramps import Ramps
from pxbake.asset.sprite import Extent
from pxbake.asset.wrapped import Flipped
from pxbake.errors import located
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.recipe.compile import Recipe

# From a layer's `sprite`: that file, and what it has under `[recipe]`.
Find = Callable[[Located], tuple[Path, Table]]
# From a sprite's file, its options and its host's zoom.
Load = Callable[[Path, Table, tuple[float, float]], Asset]


class NestedSprites:
    """Those of one host. Layers that ask for the same share one."""

    def __init__(self, host: Recipe, extent: Extent, settings: Table, ramps: Ramps, find: Find, load: Load) -> None:
        self._host, self._extent, self._settings, self._ramps = host, extent, settings, ramps
        self._find, self._load = find, load
        self._loaded: dict[str, Asset] = {}
        # As `set` names them: `window.panes`.
        self.knobs: set[str] = set()

    def fill(self, layer: Table) -> Fill:
        name = layer.require("sprite", values.text)
        asked = repr([(key, entry.value) for key, entry in sorted(layer.only("sprite", "set", "ramp").items())])
        if asked not in self._loaded:
            self._loaded[asked] = self._sprite(layer, Path(name).stem)
        sprite = self._loaded[asked]
        return Fill(
            Flipped(sprite) if layer.read("flip", values.switch, False) else sprite,
            variant=layer.read("variant", values.whole(0, 2**32 - 1), 0),
            home=self._extent.anchor,
        )

    def _sprite(self, layer: Table, name: str) -> Asset:
        path, definitions = self._find(layer["sprite"])
        own_knobs, written = knobs.knobs_of(definitions), knobs.settings_of(layer)
        own = Table({key: self._worked_out(entry) if key in own_knobs else entry for key, entry in written.items()})
        settings = own.overridden(knobs.addressed_to(self._settings, name))
        options = Table({"set": Located(settings, "set"), **self._ramps.written(layer)})
        sprite = self._load(path, options, self._extent.zoom)
        knobs.check_settings_apply(written, sprite.knobs)
        self.knobs.update(f"{name}.{knob}" for knob in sprite.knobs)
        return sprite

    def _worked_out(self, setting: Located) -> Located:
        """For a knob, text is an expression of the host's own knobs."""
        if not isinstance(setting.value, str):
            return setting
        with located(setting.where):
            value = self._host.constant(setting, "a sprite's knob")
        return setting._replace(value=f"({value[0]}, {value[1]})" if isinstance(value, tuple) else value)
