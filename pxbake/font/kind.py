"""Fonts, as the catalogue lists them."""

from pxbake.catalogue import Listed, facts_of
from pxbake.font.load import load_font
from pxbake.font.text import specimen
from pxbake.read.inputs import Inputs, Name
from pxbake.read.kinds import Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Table


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    game = read_palette(options, inputs)
    font = load_font(inputs.find(name, kind), inputs, Table(), game)
    return Listed(facts_of(font.description, font, font.style._asdict()), lambda: specimen(font, game))
