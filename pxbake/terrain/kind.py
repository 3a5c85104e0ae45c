"""Edges, as the catalogue lists them."""

from pxbake.asset.kind import facts_of_asset
from pxbake.asset.load import load_asset
from pxbake.catalogue import Listed
from pxbake.read.inputs import Inputs, Name
from pxbake.read.kinds import Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.terrain.trial_map import SMALL, edge_clip


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    game = read_palette(options, inputs)
    edge = load_asset(inputs.find(name, kind), inputs, Table(), game, kind)
    return Listed(facts_of_asset(edge), lambda: next(edge_clip(edge, 1, game, SMALL).pictures()))
