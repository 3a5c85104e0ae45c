"""The built-in sprites that fill their frame: items and the parts of an interface."""

from pxbake.read.inputs import Inputs

_INPUTS = Inputs()
_CHAINS = {name: _INPUTS.chain(path, "sprite") for name, path in _INPUTS.catalogue("sprite").items()}


def family(ancestor):
    """It, and all that extend it."""
    return [name for name, chain in _CHAINS.items() if ancestor in (path.stem for path in chain)]


ITEMS = family("item")
SLICED = [name for ancestor in ("panel", "button", "bar", "slot") for name in family(ancestor)]


def stretched(pixels, margins, size):
    """What an engine should draw of a nine-slice whose middle is even."""
    (left, top, right, bottom), (width, height) = margins, size
    rows = [*range(top), *[top] * (height - top - bottom), *range(-bottom, 0)]
    columns = [*range(left), *[left] * (width - left - right), *range(-right, 0)]
    return pixels[rows][:, columns]
