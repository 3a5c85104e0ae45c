"""The views of a spec: each of its levels, which are painted, and its sheets."""

import os
from functools import cached_property
from typing import Any

from pxbake import limits
from pxbake.errors import PxbakeError, located
from pxbake.level.autotile import autotile
from pxbake.level.draw import draw
from pxbake.level.parse import parse_level
from pxbake.picture import Picture
from pxbake.preview.cel_sheet import clip_of, sent_places
from pxbake.preview.controls import Control
from pxbake.preview.library import Item, Library
from pxbake.preview.takeaway import Download, Text, command_line, picture_name
from pxbake.preview.view import Shown
from pxbake.preview.world import changes, picking
from pxbake.preview.world.merge import differing_cells, merged
from pxbake.preview.world.placing import loop_of, placed
from pxbake.preview.world.survey import Survey
from pxbake.preview.world.text import LevelText
from pxbake.preview.world.world_set import WorldSet
from pxbake.read import values
from pxbake.read.inputs import decode
from pxbake.read.table import Table
from pxbake.read.watch import Cached
from pxbake.timing import STILL

_NEW_LEVEL = (20, 12)
_point = values.pair(values.whole(-limits.IMAGE_SIDE, limits.IMAGE_SIDE))


class LevelView:
    """Its one edit is the `level`'s whole text, which the page keeps and never reads.

    Its looks are whether the `rules` run, and what is `picked`.
    """

    def __init__(self, thing: Item, library: Library, world: Cached[WorldSet]) -> None:
        self._thing, self._library, self._kept = thing, library, world
        inputs = library.inputs()
        inputs.watch(thing.path)
        exists = os.path.exists(thing.path)  # noqa: PTH110  (Path.exists raises on a name that is too long)
        is_read = exists and not thing.is_draft
        with located(thing.path):
            self._saved = decode(inputs.read(thing.path, limits.LEVEL_BYTES)) if is_read else ""
        absent = f"There is no {thing.path} yet: paint it, and download it."
        unlisted = f"To open the file {thing.path}, add it to the spec's `levels`."
        self.controls: list[Control] = []
        # With these the page can give the painting, even where the spec is broken.
        self.facts: dict[str, Any] = {
            "description": "" if is_read else unlisted if exists else absent,
            "level": {"name": thing.path.name, "saved": self._saved if is_read else None},
        }

    @cached_property
    def world(self) -> WorldSet:
        return self._kept.get()

    def survey(self, edits: Table, looks: Table) -> Survey:
        return self.world.survey(self._text(edits), str(self._thing.path), looks.read("rules", values.switch, True))

    def show(self, edits: Table, looks: Table) -> Shown:
        world, survey = self.world, self.survey(edits, looks)
        spec, tile_map = world.atlas.spec, survey.tile_map
        spot = changes.Spot.read(looks.table("picked"), survey) if "picked" in looks else None
        own = [(symbol, each.thing) for symbol, each in survey.symbols.items() if symbol not in spec.symbols]
        timing = loop_of(tile_map, world)
        picture = placed(tile_map, survey, world, timing)
        picture["level"] = {
            "layers": list(map(survey.typed.title, survey.typed.layers)),
            "rises": tile_map.rises,
            "hasRules": bool(spec.rules),
            "hasLand": bool(spec.land),
            "brushes": [world.brush(thing) | {"symbol": symbol, "group": "This level's"} for symbol, thing in own],
            "unseen": list(picking.unseen(survey)),
            "picked": spot and picking.described(survey, world, spot),
            "faults": [
                {"layer": layer, "cell": (column, row), "text": _without_excerpt(error)}
                for layer, row, column, error in survey.faults
            ],
        }
        file = picture_name(self._thing.name, timing or STILL, world.atlas.palette.colors)
        notes = {
            "Download the level first, and save it under this name": survey.text != self._saved,
            "A still, since the level's loops take too long to come round together": not timing,
            "This runs the rules, which the page now leaves out": spec.rules
            and not looks.read("rules", values.switch, True),
        }
        flags = ["--spec", self._thing.reference, *self._library.flags(), "-o", file]
        command = "".join(f"# {note}\n" for note, holds in notes.items() if holds)
        command += command_line("map", [self._thing.path.as_posix()], flags)
        texts = [Text("Command", command), Text("Level", survey.text, self._thing.path.name)]
        return Shown(picture, texts, file, lasting=world.lasting, remarks=world.remarks)

    def download(self, edits: Table, looks: Table) -> Download:
        world = self.world
        level = parse_level(self._text(edits), str(self._thing.path), world.atlas.spec)
        tile_map = autotile(level, world.legend, with_rules=looks.read("rules", values.switch, True))
        clip = draw(tile_map, world.atlas, lambda: world.baked, loop_of(tile_map, world) is not None)
        return Download(picture_name(self._thing.name, clip.timing, world.atlas.palette.colors), clip)

    def thumbnail(self) -> Picture:
        """Of the file, faults and all."""
        world = self.world
        return next(draw(self.survey(Table(), Table()).tile_map, world.atlas, lambda: world.baked).pictures())

    def changed(self, edits: Table, looks: Table, change: Table) -> changes.Changed:
        return changes.changed(self.survey(edits, looks), change)

    def picked_at(self, request: Table) -> dict[str, Any]:
        survey = self.survey(request.table("edits"), request.table("looks"))
        point, cell = request.require("point", _point), request.require("cell", changes.cell_of)
        return picking.picked_at(survey, self.world, point, cell)

    def merge(self, request: Table) -> dict[str, Any]:
        """Where both changed one cell, `mine` has the one's and `theirs` the other's."""
        base, mine, theirs = (request.require(key, values.text) for key in ("base", "mine", "theirs"))
        empty = self.world.atlas.spec.empty
        with located(self._thing.path):
            one, other = (merged(base, mine, theirs, empty, mine_wins) for mine_wins in (True, False))
        return {"mine": one, "theirs": other, "cells": [] if one == other else differing_cells(one, other, empty)}

    def _text(self, edits: Table) -> str:
        text, empty = edits.read("level", values.text, self._saved), self.world.atlas.spec.empty
        if LevelText(text, empty).size[0]:
            return text
        return changes.empty_level(_NEW_LEVEL, empty) if not text.strip() else text


class SheetView:
    """The sheets as `pxbake atlas` writes them, one under the other."""

    def __init__(self, thing: Item, library: Library, world: WorldSet) -> None:
        self._thing, self._library, self._world = thing, library, world
        self._sheets = world.atlas.tile_set.sheets
        self.controls: list[Control] = []
        counts = len(world.atlas.tiles), len(world.atlas.props)
        self.facts: dict[str, Any] = {"description": "{:,} tiles and {:,} props".format(*counts)}

    def show(self, edits: Table, looks: Table) -> Shown:
        world, places, width, top = self._world, [], 0, 0
        for number, sheet in enumerate(self._sheets, world.first_page):
            places += [number, 0, top]
            width, top = max(width, sheet.packing.size[0]), top + sheet.packing.size[1]
        picture = {"sheetId": world.id, "size": (width, top), "timing": STILL._asdict(), "places": sent_places(places)}
        command = command_line("atlas", [], ["--spec", self._thing.reference, *self._library.flags()])
        file = self._sheets[0].image
        return Shown(picture, [Text("Command", command)], file, lasting=world.lasting, remarks=world.remarks)

    def download(self, edits: Table, looks: Table) -> Download:
        return Download(self._sheets[0].image, clip_of(self._world.baked.pictures[self._sheets[0].image]))

    def thumbnail(self) -> Picture:
        """A square from its top."""
        page = self._world.baked.pictures[self._sheets[0].image]
        return page._replace(indices=page.indices[: page.size[0]])


def _without_excerpt(error: PxbakeError) -> str:
    return str(PxbakeError(error.message, where=error.where, hint=error.hint))
