"""One palette for a picture or a sheet, and the place of each ramp in it."""

from collections.abc import Sequence
from typing import NamedTuple

from pxbake.color.fit import fit_ramp
from pxbake.color.rgb import OPAQUE, Color, GamePalette, Ramp, alpha_of, with_alpha
from pxbake.errors import PxbakeError
from pxbake.limits import INDEXED_COLORS

_CLEAR = (0, 0, 0)


class Ink(NamedTuple):
    """A ramp, and the palette entries that its author chose for it, if it was written as indices."""

    colors: Ramp
    entries: tuple[int, ...] | None = None


class SharedPalette(NamedTuple):
    colors: Ramp
    transparent: int | None
    # For each picture, the index of each of its steps, through all of its ramps in order.
    places: list[list[int]]


def share_palette(pictures: Sequence[Sequence[Ink]], transparency: bool, game: GamePalette | None) -> SharedPalette:
    if game:
        return _onto_game_palette(pictures, transparency, game)
    colors: list[Color] = [_CLEAR] if transparency else []
    known: dict[Color, int] = {}
    places = []
    for number, inks in enumerate(pictures):
        place = []
        for color in (color for ink in inks for color in ink.colors):
            if transparency and not alpha_of(color):
                place.append(0)
                continue
            # The first picture keeps every step, repeated colours too, so that index i is ramp colour i.
            if number == 0 or color not in known:
                known[color] = len(colors)
                colors.append(color)
            place.append(known[color])
        places.append(place)
    return SharedPalette(tuple(colors), 0 if transparency else None, places)


def _onto_game_palette(pictures: Sequence[Sequence[Ink]], transparency: bool, game: GamePalette) -> SharedPalette:
    """A see-through colour is a palette's colour with that alpha. Such entries follow the palette's own."""
    colors, transparent = _with_transparent_entry(game) if transparency else game
    added: dict[Color, int] = {}

    def place(color: Color, entry: int) -> int:
        alpha = alpha_of(color)
        if alpha == OPAQUE:
            return entry
        if not alpha and transparent is not None:
            return transparent
        return added.setdefault(with_alpha(colors[entry], alpha), len(colors) + len(added))

    places = [
        [index for ink in inks for index in map(place, ink.colors, ink.entries or fit_ramp(ink.colors, game))]
        for inks in pictures
    ]
    return SharedPalette((*colors, *added), transparent, places)


def _with_transparent_entry(game: GamePalette) -> GamePalette:
    if game.transparent is not None:
        return game
    if len(game.colors) >= INDEXED_COLORS:
        raise PxbakeError(
            f"the palette has {len(game.colors)} colours, which leaves no room for transparency",
            hint="give up one of them with --transparent-index N",
        )
    return GamePalette((*game.colors, _CLEAR), len(game.colors))
