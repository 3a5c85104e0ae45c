"""The built-in sprites that fill their frame: items and the parts of an interface."""

from pxbake.read.inputs import Inputs

_INPUTS = Inputs()
_CHAINS = {name: _INPUTS.chain(path, "sprite") for name, path in _INPUTS.catalogue("sprite").items()}


def family(ancestor):
    """It, and all that extend it."""
    return [name for name, chain in _CHAINS.items() if ancestor in (path.stem for path in chain)]


ITEMS = family("item")
SLICED = [name for ancestor in ("panel", "button", "bar", "slot") for name in family(ancestor)]
