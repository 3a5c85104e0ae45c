"""Checks on single values, shared by TOML keys, flags and keywords. Each returns the value in its working form."""

import re
from collections.abc import Callable, Iterable
from numbers import Integral, Real
from typing import TypeVar

from pxbake import limits
from pxbake.errors import PxbakeError, quote, suggest

Parsed = TypeVar("Parsed")
Word = TypeVar("Word", bound=str)
Parse = Callable[[object], Parsed]

# XML has no way to spell these, even escaped.
UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
SIZE = re.compile(r"\s*(-?\d{1,20})\s*(?:[xX×]\s*(-?\d{1,20})\s*)?")


def wrong_type(expected: str, value: object, hint: str = "") -> PxbakeError:
    return PxbakeError(f"expected {expected}, found {quote(value)}", hint=hint)


def check_range(value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise PxbakeError(f"{quote(value)} is out of range: the limits are {_plain(low)} and {_plain(high)}")


def _plain(limit: float) -> str:
    return f"{int(limit):,}" if abs(limit) < 1e15 and limit == int(limit) else f"{limit:g}"


def whole(low: float = -float("inf"), high: float = float("inf")) -> Parse[int]:
    def parse(value: object) -> int:
        if type(value) is int and low <= value <= high:
            return value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, Integral):
            raise wrong_type("a whole number", value)
        check_range(int(value), low, high)
        return int(value)

    return parse


def number(low: float, high: float) -> Parse[float]:
    def parse(value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float | Real):
            raise wrong_type("a number", value)
        check_range(value, low, high)  # type: ignore[arg-type]
        return float(value)

    return parse


def pair(parse_one: Parse[Parsed]) -> Parse[tuple[Parsed, Parsed]]:
    """Two values, or one that stands for both."""

    def parse(value: object) -> tuple[Parsed, Parsed]:
        both = value if isinstance(value, list | tuple) else (value, value)
        if len(both) != 2:
            raise wrong_type("one number or two", value)
        return parse_one(both[0]), parse_one(both[1])

    return parse


def span(low: float, high: float, example: str) -> Parse[tuple[float, float]]:
    """Two numbers, the lower first."""

    def parse(value: object) -> tuple[float, float]:
        start, end = pair(number(low, high))(value)
        if start >= end:
            raise PxbakeError("the range must run from low to high", hint=f"for example: {example}")
        return start, end

    return parse


def text(value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type("text in quotes", value)
    return value


def exported_text(value: object) -> str:
    if UNWRITABLE.search(text(value)):
        raise PxbakeError(f"{quote(value)} has a control character, which an export can't hold")
    return text(value)


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong_type("true or false", value)
    return value


def choice(choices: Iterable[Word]) -> Parse[Word]:
    def parse(value: object) -> Word:
        typed = text(value).strip().lower()
        for word in choices:
            if word == typed:
                return word
        raise PxbakeError(f"unknown choice {quote(value)}", hint=suggest(typed, choices))

    return parse


def several(choices: Iterable[str]) -> Parse[tuple[str, ...]]:
    """A list, or words parted by commas; `none` is the empty list."""

    def parse(value: object) -> tuple[str, ...]:
        words = value if isinstance(value, list | tuple) else text(value).replace(",", " ").split()
        chosen = {choice([*choices, "none"])(word) for word in words}
        return tuple(word for word in choices if word in chosen)

    return parse


def size(value: object) -> tuple[int, int]:
    """32, "32", "32x16" or [32, 16]."""
    if isinstance(value, str):
        match = SIZE.fullmatch(value)
        if not match:
            raise wrong_type("a size", value, "write 32, or 32x16 for width and height")
        value = int(match[1]), int(match[2] or match[1])
    return pair(whole(1, limits.TILE_SIDE))(value)


seed = whole()
frames = whole(1, limits.FRAMES)
fps = number(0.1, limits.FPS)
multiplier = whole(1, limits.IMAGE_SIDE)
columns = whole(1, limits.IMAGE_SIDE)
jobs = whole(1, limits.JOBS)
