"""`@operator`, which reads an operator's schema from its annotated signature."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args

from pxbake.field.grid import Field, Grid, Reach, Truths

Function = TypeVar("Function", bound=Callable[..., Any])
Effort = Callable[[Mapping[str, Any], tuple[int, int]], float]
Reaching = Callable[[Mapping[str, Any]], Reach]
REQUIRED = inspect.Parameter.empty


class Accepts(NamedTuple):
    """What an argument takes. A `field` may vary from pixel to pixel, as may a `point`, which is two of them."""

    kind: Literal["field", "point", "points", "number", "whole", "pair", "whole pair", "stamp"]
    doc: str = ""
    low: float = -float("inf")
    high: float = float("inf")


class Gives(NamedTuple):
    """What a result means, and the range that it keeps."""

    doc: str = ""
    low: float = -float("inf")
    high: float = float("inf")
    moves: bool = False


class Parameter(NamedTuple):
    name: str
    accepts: Accepts
    default: Any
    positional: bool
    # The function's parameter that this one is a member of, such as `warp` for `dx`.
    group: str | None = None


Value = Annotated[Field, Accepts("field")]
Unit = Annotated[Field, Gives(low=0, high=1)]
Holds = Annotated[Truths, Gives(low=0, high=1)]
# A named result is computed only if the recipe uses it.
Lazy = Callable[[], Field | Truths]


class Operator:
    def __init__(
        self,
        function: Callable[..., Any],
        kind: str,
        effort: Effort | None,
        reach: Reaching | None,
        only_in: str | None,
        moves: bool,
        takes_truths: bool,
    ) -> None:
        self.function = function
        self.name = function.__name__.rstrip("_")
        self.kind = kind
        self.effort = effort
        self.reach = reach
        self.only_in = only_in
        self.moves = moves
        self.takes_truths = takes_truths
        self.has_named_results = hasattr(function.__annotations__["return"], "_fields")

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @cached_property
    def uses_grid(self) -> bool:
        return "grid" in self._signature.parameters

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """By name. A parameter whose type is a named tuple stands for that tuple's members."""
        found = []
        for name, given in self._signature.parameters.items():
            if given.annotation is Grid:
                continue
            if hasattr(given.annotation, "_fields"):
                defaults = given.annotation._field_defaults
                members = given.annotation.__annotations__.items()
                found += [
                    Parameter(member, get_args(note)[1], defaults[member], False, name) for member, note in members
                ]
            else:
                positional = given.kind is given.POSITIONAL_OR_KEYWORD
                found.append(Parameter(name, get_args(given.annotation)[1], given.default, positional))
        return {parameter.name: parameter for parameter in found}

    @cached_property
    def results(self) -> dict[str, Gives]:
        """By name. An operator with a single result has it under the empty name."""
        returned = self._signature.return_annotation
        notes = returned.__annotations__ if self.has_named_results else {"": returned}
        return {name: getattr(note, "__metadata__", [Gives()])[0] for name, note in notes.items()}

    @property
    def summary(self) -> str:
        return inspect.cleandoc(self.function.__doc__ or "").partition("Example:")[0].strip()

    @property
    def example(self) -> str:
        """A call, from the docstring. The docs picture it and the contract tests run it."""
        return (self.function.__doc__ or "").partition("Example:")[2].strip()

    def bound(self, settings: Mapping[str, Any], fields: Sequence[str]) -> Callable[[Any, Sequence[Any]], Any]:
        """A function of the grid and the fields with these names. An argument that is several has a name for each."""
        places: dict[str, list[int]] = {}
        for place, name in enumerate(fields):
            places.setdefault(name, []).append(place)
        fixed, pickers = self._defaults | dict(settings), [(name, itemgetter(*own)) for name, own in places.items()]

        def call(grid: Grid | None, inputs: Sequence[Any]) -> Any:
            keywords = {**fixed, "grid": grid} if self.uses_grid else {**fixed}
            for name, pick in pickers:
                keywords[name] = pick(inputs)
            for name, group in self._groups:
                keywords[name] = group._make(map(keywords.pop, group._fields))
            return self.function(**keywords)

        return call

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {name: parameter.default for name, parameter in self.parameters.items()}

    @cached_property
    def _groups(self) -> list[tuple[str, Any]]:
        names = {parameter.group for parameter in self.parameters.values()}
        return [(name, given.annotation) for name, given in self._signature.parameters.items() if name in names]


OPERATORS: dict[str, Operator] = {}


def operator(
    kind: str,
    effort: Effort | None = None,
    reach: Reaching | None = None,
    only_in: str | None = None,
    moves: bool = False,
    takes_truths: bool = False,
) -> Callable[[Function], Function]:
    """Register a function for recipes, under the heading `kind` of the reference.

    `effort` gives its cost in steps, where arguments can make that large. `reach` gives how far it carries its input,
    where it looks at other pixels. `only_in` is the one kind of file that may call it. With `takes_truths`,
    a mask reaches it as it is, and not turned into numbers.
    """

    def register(function: Function) -> Function:
        registered = Operator(function, kind, effort, reach, only_in, moves, takes_truths)
        OPERATORS[registered.name] = registered
        return function

    return register
