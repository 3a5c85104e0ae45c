"""Text to a syntax tree. The tree is only ever read: nothing here or later passes it to `eval`."""

import ast
import re
import warnings
from functools import lru_cache
from numbers import Integral, Real
from typing import Any, NamedTuple

from pxbake import limits
from pxbake.errors import Excerpt, PxbakeError
from pxbake.read.table import Located
from pxbake.read.values import number, wrong_type

LARGEST = 3e38
# A comment, or a backslash that ends a line.
_UNREAD = re.compile(r"#.*|\\\s*\n")


class Expression(NamedTuple):
    tree: ast.expr
    text: str
    where: str
    # The names that it reads. An operator's name is not one, so a recipe may call a field `noise`.
    names: tuple[str, ...]

    def error(self, node: ast.expr | ast.keyword, message: str, hint: str = "") -> PxbakeError:
        # The tree counts columns in UTF-8 bytes.
        start, end = (len(self.text.encode()[:at].decode()) for at in (node.col_offset, node.end_col_offset))
        return PxbakeError(message, where=self.where, hint=hint, excerpt=Excerpt.around(self.text, start, end))


def parse(entry: Located) -> Expression:
    def expression(written: object) -> Expression:
        tree, names = _tree_and_names(text := _one_line(written))
        return Expression(tree, text, entry.where, names)

    return entry.parsed(expression)


def _one_line(written: Any) -> str:
    """Without its comments."""
    if isinstance(written, str):
        text = " ".join(_UNREAD.sub("", written).split())
    elif isinstance(written, Real) and not isinstance(written, bool):
        rounded = number(-LARGEST, LARGEST)(written)
        text = repr(int(written) if isinstance(written, Integral) else rounded)
    else:
        hint = f'a pair goes in quotes: "({written[0]}, {written[1]})"' if _is_pair(written) else ""
        raise wrong_type("a number, or an expression in quotes", written, hint)
    if len(text) > limits.EXPRESSION_LENGTH:
        raise PxbakeError(
            f"the expression has {len(text):,} characters; the limit is {limits.EXPRESSION_LENGTH:,}",
            hint="give its parts names of their own",
        )
    return text


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and [type(item) in (int, float) for item in value] == [True, True]


# One file is often loaded several times, with other knobs or as a fill.
@lru_cache(maxsize=2 * limits.STEPS)
def _tree_and_names(text: str) -> tuple[ast.expr, tuple[str, ...]]:
    if not text:
        raise PxbakeError("the expression is empty")
    too_deep = PxbakeError(
        f"the expression nests more than {limits.EXPRESSION_DEPTH} levels deep, which is the limit",
        hint="give its parts names of their own",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
    except (RecursionError, MemoryError):
        raise too_deep from None
    except (SyntaxError, ValueError) as error:
        raise _syntax_error(text, getattr(error, "offset", None)) from None
    level, names = [tree], []
    for _ in range(limits.EXPRESSION_DEPTH):
        names += [node.id for node in level if isinstance(node, ast.Name)]
        level = [part for node in level for part in _parts(node)]
        if not level:
            return tree, tuple(names)
    raise too_deep


def _parts(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.Name() | ast.Constant():
            return []
        case ast.BinOp():
            return [node.left, node.right]
        case ast.Call(func=ast.Name()):
            return [*node.args, *(keyword.value for keyword in node.keywords)]
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.BoolOp():
            return node.values
    children = (child.value if isinstance(child, ast.keyword) else child for child in ast.iter_child_nodes(node))
    return [child for child in children if isinstance(child, ast.expr)]


def _syntax_error(text: str, offset: int | None) -> PxbakeError:
    # Python's own wording changes between versions, and speaks of things that recipes don't have.
    start = min(offset - 1, len(text)) if offset else len(text)
    hint = ""
    if text.count("(") != text.count(")"):
        hint = f"it has {text.count('(')} '(' and {text.count(')')} ')'"
    elif text.count(" if ") > text.count(" else "):
        hint = "a choice is written `a if condition else b`"
    elif re.search(r"&&|\|\||!(?!=)|\?", text):
        hint = "write `and`, `or`, `not`, and `a if condition else b`"
    return PxbakeError(
        "this is not a well-formed expression", hint=hint, excerpt=Excerpt.around(text, start, start + 1)
    )
