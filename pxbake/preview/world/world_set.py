"""A spec's tile set, baked once, and cut up for the page."""

import uuid
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from pxbake.asset.load import TRANSPARENT
from pxbake.atlas.assemble import open_atlas
from pxbake.atlas.bake import bake_atlas
from pxbake.atlas.lookalikes import lookalike_warnings
from pxbake.level.legend import Legend
from pxbake.preview.cel_sheet import CelSheet, check_live
from pxbake.preview.world.survey import Survey
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.recipe.shared_run import SharedSteps
from pxbake.spec.asked import open_spec
from pxbake.spec.entry import Entry, Thing
from pxbake.workers import Workers

# A stroke asks again and again for the level as it was, and as it is now.
_SURVEYS_KEPT = 4


class WorldSet:
    """For the page, its tiles, props, backdrops and whole pages are numbered in one run."""

    def __init__(self, path: Path, options: Table, inputs: Inputs) -> None:
        self.atlas = open_atlas(path, options, inputs)
        # What stands at the top of the spec.
        self.top = open_spec(path, options, inputs).options
        self.legend = Legend(self.atlas)
        tile_set = self.atlas.tile_set
        for sheet in tile_set.sheets:
            check_live(sheet.packing.size)
        warnings = lookalike_warnings(self.atlas)
        self.baked = bake_atlas(self.atlas, Workers(), warnings)
        self.remarks = list(dict.fromkeys([*inputs.remarks, *warnings]))
        self.first_prop = len(self.atlas.tiles)
        self.first_backdrop = self.first_prop + len(self.atlas.props)
        self.first_page = self.first_backdrop + len(tile_set.backdrops)
        steps = SharedSteps()
        self.survey = lru_cache(_SURVEYS_KEPT)(
            lambda text, name, with_rules: Survey(text, name, self.legend, steps if with_rules else None)
        )
        # The page keeps what is `lasting` for as long as the id stays the same.
        self.id = uuid.uuid4().hex
        cels, spec = self._cels(), self.atlas.spec
        self._pictures: dict[Thing, int] = {entry: self._picture_of(entry, cels) for entry in spec.entries}
        self.lasting = cels.sent() | {"brushes": [*map(self.brush, spec.symbols.values()), *self._slope_brushes()]}

    @property
    def background(self) -> list[int] | None:
        color = self.atlas.tile_set.background
        return None if color is None else list(color[:3])

    def brush(self, thing: Thing) -> dict[str, Any]:
        tile, is_prop = self._pictures.get(thing), thing in self.legend.props
        return {
            "name": thing.ground.name.removesuffix(f"-{TRANSPARENT}") if isinstance(thing, Entry) else thing.name,
            "symbol": thing.symbol,
            "group": "Zones" if thing.is_zone else "Objects" if thing.role else "Props" if is_prop else "Grounds",
            "tile": tile,
            "anchor": self.atlas.props[tile - self.first_prop].tile.anchor if is_prop and tile is not None else None,
        }

    def _cels(self) -> CelSheet:
        cels, tile_set, pictures = CelSheet(), self.atlas.tile_set, self.baked.pictures
        pages = [cels.page(pictures[sheet.image]) for sheet in tile_set.sheets]
        for sheet, page in zip(tile_set.sheets, pages, strict=True):
            for tile in sheet.tiles:
                cels.cut(page, tile.size, map(sheet.packing.corner, sheet.frame_cells(tile)), tile.timing)
        for backdrop in tile_set.backdrops:
            cels.add([pictures[backdrop.image]])
        for sheet, page in zip(tile_set.sheets, pages, strict=True):
            cels.cut(page, sheet.packing.size, [(0, 0)])
        return cels

    def _picture_of(self, thing: Entry, cels: CelSheet) -> int:
        """A terrain's middle may tell little, as of a fence, or a cliff of lawn on lawn. So it shows a small patch."""
        legend = self.legend
        if thing in legend.props:
            return self.first_prop + int(legend.props[thing][0].pick(np.zeros(1))[0])
        whole = int(legend.fills[legend.number_of[thing.ground]].tiles[0])
        joint = next((joint for joint in legend.joints if joint.entry is thing), None)
        if not joint or joint.layout.on_corners or legend.tile_set.projection.has_depth:
            return whole
        tiles = joint.edges[joint.layout.masks_on(np.pad(np.ones((3, 3), bool), 1)), 0]
        patch = [
            [self.baked.cel(legend.tile_set.tiles[tile]) for tile in row] for row in np.where(tiles < 0, whole, tiles)
        ]
        return cels.add([patch[0][0]._replace(indices=np.block([[cel.indices for cel in row] for row in patch]))])

    def _slope_brushes(self) -> Iterator[dict[str, Any]]:
        joints = [joint for joint in self.legend.joints if joint.slopes]
        for symbol, rises in (("/", True), ("\\", False)) if joints else ():
            slopes = joints[0].slopes.items()
            tile = next(tile for slope, tile in slopes if slope.rises == rises and not (slope.under or slope.hangs))
            yield {"name": "slope", "symbol": symbol, "group": "Grounds", "tile": tile}
