"""`@operator`, which reads an operator's schema from its annotated signature."""

import inspect
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args

from pxbake.field.grid import Field, Grid, Reach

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
# A named result is computed only if the recipe uses it.
Lazy = Callable[[], Field]


class Operator:
    def __init__(
        self,
        function: Callable[..., Any],
        kind: str,
        effort: Effort | None,
        reach: Reaching | None,
        only_in: str | None,
        moves: bool,
    ) -> None:
        self.function = function
        self.name = function.__name__.rstrip("_")
        self.kind = kind
        self.effort = effort
        self.reach = reach
        self.only_in = only_in
        self.moves = moves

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
        notes = returned.__annotations__ if hasattr(returned, "_fields") else {"": returned}
        return {name: getattr(note, "__metadata__", [Gives()])[0] for name, note in notes.items()}

    @property
    def summary(self) -> str:
        return inspect.cleandoc(self.function.__doc__ or "").partition("Example:")[0].strip()

    @property
    def example(self) -> str:
        """A call, from the docstring. The docs picture it and the contract tests run it."""
        return (self.function.__doc__ or "").partition("Example:")[2].strip()

    def __call__(self, grid: Grid | None, arguments: Mapping[str, Any]) -> Any:
        keywords: dict[str, Any] = {"grid": grid} if self.uses_grid else {}
        groups: dict[str, dict[str, Any]] = {}
        for name, parameter in self.parameters.items():
            target = groups.setdefault(parameter.group, {}) if parameter.group else keywords
            target[name] = arguments.get(name, parameter.default)
        for group, members in groups.items():
            keywords[group] = self._signature.parameters[group].annotation(**members)
        return self.function(**keywords)


OPERATORS: dict[str, Operator] = {}


def operator(
    kind: str,
    effort: Effort | None = None,
    reach: Reaching | None = None,
    only_in: str | None = None,
    moves: bool = False,
) -> Callable[[Function], Function]:
    """Register a function for recipes, under the heading `kind` of the reference.

    `effort` gives its cost in steps, where arguments can make that large. `reach` gives how far it carries its input,
    where it looks at other pixels. `only_in` is the one kind of file that may call it.
    """

    def register(function: Function) -> Function:
        registered = Operator(function, kind, effort, reach, only_in, moves)
        OPERATORS[registered.name] = registered
        return function

    return register
