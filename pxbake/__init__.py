"""A 2D game's pixel art from a few lines of text: tiles, sprites, flames and whole levels."""

from importlib import import_module
from typing import TYPE_CHECKING

from pxbake.errors import PxbakeError

if TYPE_CHECKING:
    from pxbake.api import bake
    from pxbake.level.api import bake_map
    from pxbake.picture import Picture

__version__ = "0.3.0"
__all__ = ["Picture", "PxbakeError", "bake", "bake_map"]
_HOMES = {"Picture": "pxbake.picture", "bake": "pxbake.api", "bake_map": "pxbake.level.api"}


def __getattr__(name: str) -> object:
    """numpy is imported on first use, so that the command line can prepare for it."""
    if name not in _HOMES:
        raise AttributeError(f"module 'pxbake' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
