"""The one error that pxbake raises, and the helpers that word it."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

_LONGEST_QUOTE = 60
_LONGEST_EXCERPT = 100


class Excerpt(NamedTuple):
    """A line of the user's text, and the columns to underline."""

    line: str
    start: int
    end: int

    @classmethod
    def around(cls, line: str, start: int, end: int) -> "Excerpt":
        """Of a long line, only the part near the mark."""
        if len(line) <= _LONGEST_EXCERPT:
            return cls(line, start, end)
        first = max(0, start - _LONGEST_EXCERPT // 3)
        last = first + _LONGEST_EXCERPT
        before, after = "... " if first else "", " ..." if last < len(line) else ""
        return cls(before + line[first:last] + after, start - first + len(before), min(end, last) - first + len(before))


class PxbakeError(Exception):
    """Bad input or a failed write: where it is, what is wrong, and a way out."""

    def __init__(self, message: str, *, where: str = "", hint: str = "", excerpt: Excerpt | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.where = where
        self.hint = hint
        self.excerpt = excerpt

    def __str__(self) -> str:
        lines = [f"{self.where}: {self.message}" if self.where else self.message]
        if self.excerpt:
            line, start, end = self.excerpt
            lines += [f"  {line}", "  " + " " * _columns(line[:start]) + "^" * max(1, _columns(line[start:end]))]
        if self.hint:
            lines.append(f"hint: {self.hint}")
        return "\n".join(printable(line) for line in lines)


def _columns(text: str) -> int:
    """How wide a terminal shows it."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in printable(text))


@contextmanager
def located(where: object) -> Iterator[None]:
    """Give a place to any error from the block that has none yet."""
    try:
        yield
    except PxbakeError as error:
        error.where = error.where or str(where)
        raise


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text can't drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    """A user's value as a message shows it."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` is most likely a slip for."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold()[:_LONGEST_QUOTE], by_folded, 1, cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the near choice, or else all of them."""
    listed = list(choices)
    if near := nearest(word, listed):
        return f"did you mean {near!r}?"
    return otherwise or (f"choose from {', '.join(listed)}" if listed else "")
