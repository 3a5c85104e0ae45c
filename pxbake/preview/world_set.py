"""A spec's tile set, baked once, and cut up for the page."""

import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from pxbake.asset.load import TRANSPARENT
from pxbake.atlas.assemble import open_atlas
from pxbake.atlas.bake import bake_atlas
from pxbake.atlas.lookalikes import lookalike_warnings
from pxbake.color.rgb import to_hex
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING
from pxbake.picture import Picture, Size
from pxbake.preview.cel_sheet import check_live, data_url
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.spec.spec import Entry
from pxbake.timing import STILL, Timing
from pxbake.workers import Workers


class WorldSet:
    """For the page, its images are stacked into one, and its tiles, props and backdrops are numbered in one run."""

    def __init__(self, path: Path, options: Table, inputs: Inputs) -> None:
        self.atlas = open_atlas(path, options, inputs)
        self.legend = Legend(self.atlas)
        tile_set = self.atlas.tile_set
        for sheet in tile_set.sheets:
            check_live(sheet.packing.size)
        warnings = lookalike_warnings(self.atlas)
        self.baked = bake_atlas(self.atlas, Workers(), warnings)
        self.remarks = list(dict.fromkeys([*inputs.remarks, *warnings]))
        self.first_prop = len(self.atlas.tiles)
        self.first_backdrop = self.first_prop + len(self.atlas.props)

        images = [sheet.image for sheet in tile_set.sheets] + [backdrop.image for backdrop in tile_set.backdrops]
        self.stacked, tops = _stacked([self.baked.pictures[image] for image in images])
        background = self.atlas.palette.background
        # The page keeps these for as long as the id stays the same.
        self.id = uuid.uuid4().hex
        self.lasting = {
            "sheet": data_url(self.stacked),
            "tiles": list(self._tiles(dict(zip(images, tops, strict=True)))),
            "background": None if background is None else to_hex(tuple(self.stacked.palette[background].tolist())),
            "brushes": [*map(self._brush, self.atlas.spec.entries), *self._slope_brushes()],
        }

    def _tiles(self, tops: dict[str, int]) -> Iterator[dict[str, Any]]:
        def tile(size: Size, corners: list[tuple[int, int]], image: str, timing: Timing) -> dict[str, Any]:
            return {"size": size, "frames": [(x, y + tops[image]) for x, y in corners], "fps": timing.fps}

        for sheet in self.atlas.tile_set.sheets:
            for each in sheet.tiles:
                corners = [sheet.packing.corner(cell) for cell in sheet.frame_cells(each)]
                yield tile(each.size, corners, sheet.image, each.timing)
        for backdrop in self.atlas.tile_set.backdrops:
            yield tile(backdrop.size, [(0, 0)], backdrop.image, STILL)

    def _brush(self, entry: Entry) -> dict[str, Any]:
        """A terrain is pictured by its lone cell where its middle tells little: a fence, or a cliff of lawn on lawn."""
        legend = self.legend
        joint = next((joint for joint in legend.joints if joint.entry is entry), None)
        base = legend.grounds[joint.base] if joint and joint.base != NOTHING else None
        if entry in legend.props:
            tile = self.first_prop + legend.props[entry][0].tiles[0]
        elif joint and not joint.layout.on_corners and (not base or base.look.source == entry.ground.look.source):
            tile = joint.edges[0, 0]
        else:
            tile = legend.fills[legend.number_of[entry.ground]].tiles[0]
        return {
            "name": entry.ground.name.removesuffix(f"-{TRANSPARENT}"),
            "symbol": entry.symbol,
            "tile": int(tile),
            "anchor": self.atlas.props[tile - self.first_prop].tile.anchor if entry in legend.props else None,
            "isGround": entry not in legend.props,
            # Whether it is meant to show a lower layer through it, and else the symbols that it lies among.
            "floats": entry in legend.props or bool(joint and not base),
            "among": [other.symbol for other in legend.spec.entries if other.symbol and other.ground is base],
        }

    def _slope_brushes(self) -> Iterator[dict[str, Any]]:
        joints = [joint for joint in self.legend.joints if joint.slopes]
        among = [joint.entry.symbol for joint in joints]
        for symbol, rises in (("/", True), ("\\", False)) if joints else ():
            tile = next(tile for slope, tile in joints[0].slopes.items() if slope.rises == rises and not slope.under)
            yield {"name": "slope", "symbol": symbol, "tile": tile, "floats": False, "among": among}


def _stacked(pictures: list[Picture]) -> tuple[Picture, list[int]]:
    """They share a palette. Also gives the row at which each starts."""
    width, clear = max(picture.size[0] for picture in pictures), pictures[0].transparent or 0
    rows = [np.pad(each.indices, ((0, 0), (0, width - each.size[0])), constant_values=clear) for each in pictures]
    tops = np.cumsum([0, *map(len, rows[:-1])]).tolist()
    return pictures[0]._replace(indices=np.concatenate(rows)), tops
