"""Puts symbols in a level's text: in the layer that was chosen, or else on what was clicked."""

from functools import cache

import numpy as np

from pxbake.level.level import NOTHING
from pxbake.level.parse import UP
from pxbake.preview.world.own_symbols import amend
from pxbake.preview.world.survey import VOID, Survey
from pxbake.preview.world.text import BLANK, Cell, LevelText, TypedLayer


class Placer:
    """Changes `text`, which starts as the survey's. Layers keep the numbers that they have there."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._legend = survey, survey.legend
        self.text = LevelText(survey.text, survey.legend.spec.empty)
        self.layers = list(self.text.layers)
        # Layers that were started, by the number of the one before and their height.
        self._started: dict[tuple[int, int | None], TypedLayer] = {}
        self._uses = cache(lambda layer, symbol: "".join(survey.typed.layers[layer].rows).count(symbol))
        self._standing = cache(lambda layer: int(survey.standing(layer).sum()))

    def put(self, cell: Cell, symbol: str, usual: int | None = None) -> TypedLayer:
        """On what lies in that cell; in the `usual` layer, if that would do."""
        survey, meaning = self._survey, self._survey.symbols.get(symbol)
        if len(self.layers) == 1 and not self._needs_a_layer(symbol):
            layer = self.layers[0]
        elif meaning and survey.stands(meaning.thing):
            layer = self._layer_to_stand_in(cell, symbol, usual)
        else:
            layer = self._layer_for_ground(cell, symbol)
        self.text.put(layer, cell, symbol)
        return layer

    def stack(self, cell: Cell, symbol: str) -> None:
        """A block goes on top of what lies in that cell."""
        survey, meaning = self._survey, self._survey.symbols.get(symbol)
        ground = self._legend.ground_of(meaning.thing) if meaning else NOTHING
        side = self._legend.tile_set.tiles[self._legend.fills[ground].tiles[0]].side if ground != NOTHING else 0
        top = int(survey.tops[cell[1], cell[0]])
        if side and top != VOID and not self._legend.is_overlay[ground]:
            self.text.put(self._layer_at(top + side, side), cell, symbol)
        else:
            self.put(cell, symbol)

    def erase(self, cell: Cell, number: int | None = None, only_what_stands: bool = False) -> None:
        """In that layer, or else in the last that has anything. What stood there leaves its ground behind."""
        survey = self._survey
        numbers = range(len(self.layers)) if number is None else [number]
        holding = [
            each
            for each in numbers
            if survey.standing_at(each, cell)
            or not (only_what_stands or survey.typed.symbol_at(survey.typed.layers[each], cell) == BLANK)
        ]
        if holding:
            self.text.put(self.layers[holding[-1]], cell, self._symbol_beneath(holding[-1], cell))

    def start_layer(self, after: int, rise: int | None = None, parting: str = "") -> TypedLayer:
        if (after, rise) not in self._started:
            self._started[after, rise] = layer = TypedLayer(parting)
            self.text.layers.insert(self.number_of(self.layers[after]) + 1, layer)
        return self._started[after, rise]

    def number_of(self, layer: TypedLayer) -> int:
        """As the text is now."""
        return next(number for number, each in enumerate(self.text.layers) if each is layer)

    def keep_heights(self) -> None:
        """What stands takes its neighbours' ground, so at a hill's edge it must be told to stay on the hill."""
        before, legend = self._survey, self._legend
        if not legend.tile_set.projection.has_depth:
            return
        self.text.keep_size(before.level.size)
        after = Survey(str(self.text), before.level.name, legend, None)
        for old, layer in zip(before.planes, self.layers, strict=True):
            number = self.number_of(layer)
            new = after.planes[number].ground
            has_moved = (legend.rises[new] != legend.rises[old.ground]) | (new == NOTHING)
            for row, column in np.argwhere(has_moved & (old.ground != NOTHING) & after.standing(number)).tolist():
                amend(self.text, layer, (column, row), {"on": legend.name(old.ground[row, column])}, legend.spec)

    def _symbol_beneath(self, number: int, cell: Cell) -> str:
        survey, legend, at = self._survey, self._legend, (cell[1], cell[0])
        if not (meaning := survey.standing_at(number, cell)):
            return BLANK
        is_tile = legend.ground_of(meaning.thing) != NOTHING
        ground = survey.planes[number].ground[at] if is_tile else survey.grounds[number][at]
        if ground in (NOTHING, legend.ground_of(meaning.thing)):
            return BLANK
        return next((key for key, each in survey.symbols.items() if legend.ground_of(each.thing) == ground), BLANK)

    def _storey(self, cell: Cell) -> tuple[int, list[int]]:
        """The layer whose ground shows in that cell, and all that lie at its height."""
        rises, shown = self._survey.tile_map.rises, int(self._survey.ground_layers[cell[1], cell[0]])
        return shown, [number for number, rise in enumerate(rises) if rise == rises[shown]]

    def _layer_to_stand_in(self, cell: Cell, symbol: str, usual: int | None) -> TypedLayer:
        survey, (shown, storey) = self._survey, self._storey(cell)
        # A ground's own `height` lifts only what is typed in its layer.
        if self._legend.rises[survey.grounds[shown, cell[1], cell[0]]]:
            return self.layers[shown]
        free = [
            number
            for number in storey
            if number > shown or (number == shown and (self._standing(number) or number == usual))
        ]
        if not free:
            return self.start_layer(shown)

        def rank(number: int) -> tuple[bool, bool, int, int, int]:
            there = survey.typed.symbol_at(survey.typed.layers[number], cell)
            return there == symbol, number == usual, self._uses(number, symbol), self._standing(number), number

        return self.layers[max(free, key=rank)]

    def _layer_for_ground(self, cell: Cell, symbol: str) -> TypedLayer:
        """Where it is most used. No ground of a later layer is left to hide it."""
        shown, storey = self._storey(cell)
        home = max(storey, key=lambda number: (self._uses(number, symbol), number == shown))
        if not self._uses(home, symbol) and self._needs_a_layer(symbol):
            return self.start_layer(shown)
        for number in (number for number in storey if number > home and not self._survey.standing_at(number, cell)):
            self.text.put(self.layers[number], cell, BLANK)
        return self.layers[home]

    def _needs_a_layer(self, symbol: str) -> bool:
        """Tiles on the corners over transparency show nothing beneath their rim but a lower layer."""
        meaning = self._survey.symbols.get(symbol)
        joints = self._legend.joints_of(self._legend.ground_of(meaning.thing)) if meaning else []
        is_painted = self._uses(0, symbol) or not (self._survey.grounds != NOTHING).any()
        return (
            bool(joints) and not is_painted and all(each.base == NOTHING and each.layout.on_corners for each in joints)
        )

    def _layer_at(self, rise: int, side: int) -> TypedLayer:
        """One that lies so many pixels up, for a block with this side. Those above it stay at their height."""
        rises = self._survey.tile_map.rises
        if rise in rises:
            number = rises.index(rise)
            # With no number in its title, a layer rises by its tallest block.
            if side != rise - rises[number - 1]:
                self._state_step(self.layers[number], rise - rises[number - 1])
            return self.layers[number]
        below = max(number for number, each in enumerate(rises) if each < rise)
        layer = self.start_layer(below, rise, "--- up")
        heights = {id(each): height for each, height in zip(self.layers, rises, strict=True)}
        heights |= {id(each): rises[after] if at is None else at for (after, at), each in self._started.items()}
        self.text.layers.sort(key=lambda each: heights[id(each)])
        number = self.number_of(layer)
        self._state_step(layer, rise - heights[id(self.text.layers[number - 1])])
        for above in self.text.layers[number + 1 : number + 2]:
            self._state_step(above, heights[id(above)] - rise)
        return layer

    def _state_step(self, layer: TypedLayer, pixels: int) -> None:
        name = UP.sub("", self.text.title(layer), count=1)
        layer.parting = f"--- up {pixels // self._legend.tile_set.scale} {name}".rstrip()
