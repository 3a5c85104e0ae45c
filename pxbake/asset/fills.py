"""The materials that one file's layers are filled with, by the names that the layers use."""

from collections.abc import Callable, Mapping

from pxbake.asset.coats import Fill
from pxbake.errors import PxbakeError
from pxbake.read import values
from pxbake.read.table import Located, Table

# From the name that a layer uses, and the material that it stands for. None is transparency.
LoadFill = Callable[[str, Located], Fill | None]


class Fills:
    """Each is loaded when a layer first asks for it."""

    def __init__(self, named: Table, supplied: Mapping[str, Fill | None], load: LoadFill) -> None:
        self.named = named
        self.used: dict[str, Fill | None] = {}
        self._supplied, self._load = supplied, load

    def find(self, entry: Located) -> Fill | None:
        """A layer's `material`: one that is supplied, else one under `[fills]`, else the material of that name."""
        name = entry.value
        if name in self._supplied:
            self.used[name] = self._supplied[name]
        elif name not in self.used:
            self.used[name] = self._load(name, self.named.get(name, entry))
        return self.used[name]

    @property
    def knobs(self) -> list[str]:
        """As `set` names them: `walls.rows`. A supplied fill has had its settings already."""
        return [
            f"{name}.{knob}"
            for name, fill in self.used.items()
            if fill and name not in self._supplied
            for knob in fill.source.knobs
        ]


def named_fills(table: Table, defaults: Table, settings: Table) -> Table:
    """The file's `[fills]`, over the `defaults` and under the `settings`."""
    written, definitions = table.table("fills"), table.table("recipe")
    named = defaults.overridden(written)
    named = named.overridden(settings.only(*named))
    for name in named:
        named.require(name, values.text)
        if name in written and name in definitions:
            raise PxbakeError(
                f"{name!r} is both a fill and a name in [recipe]", where=named[name].where, hint="rename one of them"
            )
    return named
