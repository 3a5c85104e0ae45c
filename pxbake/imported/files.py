"""Reads whichever kind of file an `image` names."""

from pathlib import Path

from pxbake.errors import PxbakeError, located
from pxbake.imported.animated import read_image
from pxbake.imported.art import Drawing
from pxbake.imported.aseprite import read_aseprite
from pxbake.imported.aseprite_file import is_aseprite
from pxbake.imported.aseprite_json import read_exported
from pxbake.imported.names import is_pattern
from pxbake.imported.numbered import read_numbered
from pxbake.read.image import IMAGE_BYTES
from pxbake.read.inputs import Inputs


def read_art(path: Path, inputs: Inputs) -> Drawing:
    if is_pattern(path):
        with located(path):
            return read_numbered(path, inputs)
    if path.suffix.lower() == ".json":
        with located(path):
            return read_exported(path, inputs)
    data = inputs.read(path, IMAGE_BYTES)
    with located(path):
        if is_aseprite(data):
            return read_aseprite(data)
        if data.startswith(b"ASEF"):
            raise PxbakeError("this is a file of Adobe's swatches, not a sprite", hint="it can be a `palette`")
        if path.suffix.lower() in (".aseprite", ".ase"):
            raise PxbakeError("the file is not an Aseprite sprite")
        return read_image(data)
