"""Seamless pixel-art tiles, tile sets and flames from a few lines of TOML."""

from pxbake.errors import PxbakeError
from pxbake.picture import Picture
from pxbake.tile.api import bake

__version__ = "0.1.0"
__all__ = ["Picture", "PxbakeError", "bake"]
