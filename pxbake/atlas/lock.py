"""The lock, which gives each name its cell for good: painted maps refer to a tile by its place."""

import os
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from pxbake import limits
from pxbake.atlas.masks import LAYOUTS
from pxbake.errors import PxbakeError, located, quote
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet import Layout, TerrainLayout, Tile

VERSION = 1
DEFAULT_COLUMNS = 16
_LOCK_BYTES = 16_000_000
_AFRESH = "or delete the lock to pack the sheet afresh, which moves tiles under painted maps"
_columns = values.whole(1, limits.IMAGE_SIDE)


class Lock:
    """A name that has left the spec keeps its cells, empty, and has them again if it comes back."""

    def __init__(self, path: Path | None, options: Table, inputs: Inputs) -> None:
        self.path = path
        self.columns = options.read("columns", _columns, DEFAULT_COLUMNS)
        self.cells: dict[str, int] = {}
        self.frames: dict[str, int] = {}
        self.layouts: dict[str, TerrainLayout] = {}
        self.tiled_columns: int | None = None
        self._stored = None
        if path:
            inputs.paths[path] = None
            if os.path.lexists(path):
                self._read(inputs.toml(path, _LOCK_BYTES), "columns" in options)
                self._stored = self.document()

    @property
    def has_changed(self) -> bool:
        return self.document() != self._stored

    @property
    def end(self) -> int:
        """One past the last cell that was ever given out."""
        return max((cell + self.frames.get(name, 1) for name, cell in self.cells.items()), default=0)

    def document(self) -> dict[str, object]:
        numbers = {"version": VERSION, "columns": self.columns, "tiled_columns": self.tiled_columns}
        tables: dict[str, Mapping[str, object]] = {"cells": self.cells, "frames": self.frames, "layouts": self.layouts}
        return {key: number for key, number in numbers.items() if number} | {
            key: dict(table) for key, table in tables.items() if table
        }

    def layout_of(self, name: str, asked: TerrainLayout | None, default: TerrainLayout) -> TerrainLayout:
        """A mask's number means another shape in the other layout, so a terrain keeps the one that it has."""
        layout = self.layouts.setdefault(name, asked or default)
        if asked and asked != layout:
            raise PxbakeError(
                f"{self.path} has {quote(name)} as {layout}, so it can't become {asked}",
                hint=f"give the entry a new name, {_AFRESH}",
            )
        return layout

    def keep_tiled_ids(self, layout: Layout) -> None:
        """Past the first row, a tile's id in Tiled depends on how many columns would fit the image."""
        if layout.cells <= self.columns:
            return
        if self.tiled_columns not in (None, layout.fitting(0)):
            raise PxbakeError(
                f"Tiled would count {layout.fitting(0)} columns, not {self.tiled_columns}, and renumber the tiles",
                where=str(self.path),
                hint="keep --pot, the size, padding and extrusion as they were, or if no map is painted yet, "
                "remove tiled_columns from the lock",
            )
        self.tiled_columns = layout.fitting(0)

    def place(self, tiles: Sequence[Tile]) -> list[int]:
        """Each tile's first cell. New tiles go after all others."""
        starts = set(self.cells.values())
        for tile in tiles:
            if tile.name in self.cells and tile.frames > self.frames.get(tile.name, 1):
                self._lengthen(tile, starts)
        end = max(map(self._after, self.cells), default=0)
        for tile in tiles:
            if tile.name not in self.cells:
                self.cells[tile.name] = end if self._fits(end, tile.frames) else end + -end % self.columns
                if tile.frames > 1:
                    self.frames[tile.name] = tile.frames
                end = self._after(tile.name)
        return [self.cells[tile.name] for tile in tiles]

    def _after(self, name: str) -> int:
        """The first cell that a later tile may have. An animation longer than a row takes whole rows."""
        frames = self.frames.get(name, 1)
        return self.cells[name] + frames + (-frames % self.columns if frames > self.columns else 0)

    def _fits(self, cell: int, frames: int) -> bool:
        """Godot finds frames in one row, or in whole rows."""
        return cell % self.columns == 0 or cell % self.columns + frames <= self.columns

    def _lengthen(self, tile: Tile, starts: set[int]) -> None:
        cell = self.cells[tile.name]
        if not self._fits(cell, tile.frames) or starts.intersection(range(cell + 1, cell + tile.frames)):
            raise PxbakeError(
                f"{quote(tile.name)} now has {tile.frames} frames, and its place has no room for them",
                where=str(self.path),
                hint=f"give the entry a new name, or fewer frames, {_AFRESH}",
            )
        self.frames[tile.name] = tile.frames

    def _read(self, table: Table, columns_are_asked: bool) -> None:
        version = table.require("version", values.whole(1), "this is not a pxbake lock")
        if version > VERSION:
            raise PxbakeError(
                f"the lock is version {version}, from a newer pxbake", where=table.where, hint="upgrade pxbake"
            )
        table.allow("version", "columns", "tiled_columns", "cells", "frames", "layouts")
        columns = table.require("columns", _columns)
        if columns_are_asked and columns != self.columns:
            raise PxbakeError(
                f"the sheet has {columns} columns, and {self.columns} would move its tiles",
                where=table.where,
                hint=f"keep {columns}, {_AFRESH}",
            )
        self.columns, self.tiled_columns = columns, table.read("tiled_columns", _columns, None)
        cells, frames, layouts = (table.table(key) for key in ("cells", "frames", "layouts"))
        self.cells = {name: cells.require(name, values.whole(0, limits.PIXELS)) for name in cells}
        self.frames = {name: frames.require(name, values.frames) for name in frames if name in cells}
        self.layouts = {name: layouts.require(name, values.choice(LAYOUTS)) for name in layouts}
        with located(table.where):
            self._check_places()

    def _check_places(self) -> None:
        repair = "after a merge, remove the newer tile's lines, and it gets a new cell"
        for (name, cell), (other, next_cell) in pairwise(sorted(self.cells.items(), key=lambda item: item[1])):
            if cell + self.frames.get(name, 1) > next_cell:
                raise PxbakeError(f"{quote(name)} and {quote(other)} both have cell {next_cell}", hint=repair)
        for name, frames in self.frames.items():
            if not self._fits(self.cells[name], frames):
                raise PxbakeError(f"the frames of {quote(name)} run past the end of their row", hint=repair)
