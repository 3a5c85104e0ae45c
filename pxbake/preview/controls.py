"""The controls that a thing offers. Each says how the page draws it, and checks what the page sends back."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.inputs import Inputs, decode
from pxbake.read.table import Table
from pxbake.recipe.parse import LARGEST

# The start of the key of a control that `--set` reaches.
SET = "set."
_COMMENTED_KNOB = re.compile(r"^(\w+) *= *[-+.\d\[\], ]+# *(.*\S)", re.MULTILINE)
_CHECKS = {
    "number": values.number(-LARGEST, LARGEST),
    "size": values.size,
    "switch": values.switch,
    "text": values.text,
}


class Span(NamedTuple):
    """A slider's ends and its step."""

    low: float
    high: float
    step: float = 1


class Control(NamedTuple):
    group: str
    key: str
    type: Literal["number", "size", "choice", "switch", "text"]
    # What the file gives.
    value: Any
    span: Span | None = None
    choices: Sequence[str] = ()
    note: str = ""

    @property
    def label(self) -> str:
        return self.key.removeprefix(SET)

    def check(self, given: object) -> object:
        """The range is left to the loader. A choice is never a path, and a number never an expression."""
        if self.type == "choice":
            if given not in self.choices:
                raise PxbakeError(f"unknown choice {quote(given)}")
        else:
            _CHECKS[self.type](given)
        return given


class Tuning(NamedTuple):
    """What the page has changed: `options` as flags name them, and `settings` as `--set` does."""

    options: dict[str, Any]
    settings: dict[str, Any]

    @classmethod
    def read(cls, edits: Table, controls: Iterable[Control]) -> "Tuning":
        """An edit with no control is passed over: the file may have lost a knob since the page last heard."""
        tuning = cls({}, {})
        for control in controls:
            if control.key in edits:
                named = Table.of({control.label: edits[control.key].value})
                home = tuning.settings if control.key.startswith(SET) else tuning.options
                home[control.label] = named.require(control.label, control.check)
        return tuning

    def only(self, *keys: str) -> dict[str, Any]:
        return {key: value for key, value in self.options.items() if key in keys}

    def without(self, *keys: str) -> "Tuning":
        return self._replace(options={key: value for key, value in self.options.items() if key not in keys})

    def with_options(self, **options: Any) -> "Tuning":
        return self._replace(options=self.options | options)

    def over(self, options: Table) -> Table:
        """Errors name each as its flag."""
        return options.overridden(Table.of({**self.options, "set": Table.of(self.settings, "--set ")}, "--"))

    def flags(self) -> list[str]:
        pairs = [(f"--{key}", *[str(value)] * (value is not True)) for key, value in self.options.items()]
        pairs += [("--set", f"{name}={_typed(value)}") for name, value in self.settings.items()]
        return [word for pair in pairs for word in pair]


def _typed(value: object) -> str:
    if isinstance(value, list):
        return "x".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def number(group: str, key: str, value: float, span: Span, note: str = "") -> Control:
    """The slider always reaches the file's own value."""
    return Control(group, key, "number", value, Span(min(span.low, value), max(span.high, value), span.step), note=note)


def choice(group: str, key: str, value: str, choices: Iterable[str], note: str = "") -> Control:
    listed = list(choices)
    return Control(group, key, "choice", value, choices=listed if value in listed else [value, *listed], note=note)


def seed(group: str, value: int = 1) -> Control:
    return number(group, "seed", value, Span(1, 999))


def timing(frames: int, fps: float) -> list[Control]:
    return [number("Animation", "frames", frames, Span(2, 32)), number("Animation", "fps", fps, Span(1, 30))]


def knobs(
    given: Mapping[str, float], ranges: Mapping[str, tuple[float, float]], notes: Mapping[str, str]
) -> list[Control]:
    return [
        number("Knobs", SET + name, value, knob_span(value, ranges.get(name)), notes.get(name, ""))
        for name, value in given.items()
    ]


def knob_span(value: float, stated: tuple[float, float] | None) -> Span:
    """Where the file states no range, a value under 1 is taken for a share, and a larger one for pixels or a count."""
    reach = math.ceil(abs(value) * 3)
    low, high = stated or ((0, 1) if 0 <= value < 1 else (-reach if value < 0 else int(value > 1), reach))
    is_count = isinstance(value, int) and low % 1 == high % 1 == 0 and (low, high) != (0, 1)
    return Span(low, high, 1 if is_count else 0.01 if high - low <= 3 else 0.1)


def knob_notes(chain: Sequence[Path], inputs: Inputs) -> dict[str, str]:
    """The comment beside each knob, in the file or else in one that it extends."""
    return {name: note for path in reversed(chain) for name, note in _COMMENTED_KNOB.findall(decode(inputs.read(path)))}
