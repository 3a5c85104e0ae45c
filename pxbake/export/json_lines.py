"""JSON with a member to a line, so that a change reads well in a diff."""

import json
from collections.abc import Iterator

_dumps = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class Encoded(str):
    """A member of a list, or several with commas, that is JSON already."""


def line(value: object) -> str:
    return value if isinstance(value, Encoded) else _dumps(value)


def json_pieces(value: object, levels: int, indent: str = "") -> Iterator[str]:
    """The outer `levels` of dicts and lists are spread over lines. There a list may be an iterator, read only once.

    `json.dump` would indent every number, and it takes no iterator: a million objects at once need 500 MB.
    """
    if not (value and isinstance(value, dict | list | Iterator)):
        yield line(value)
        return
    is_dict, inner = isinstance(value, dict), indent + "  "
    yield "{" if is_dict else "["
    for number, each in enumerate(value):
        start = f"{',' if number else ''}\n{inner}" + (f"{_dumps(each)}: " if is_dict else "")
        member = value[each] if isinstance(value, dict) else each
        if levels > 1:
            yield start
            yield from json_pieces(member, levels - 1, inner)
        else:
            yield start + line(member)
    yield f"\n{indent}" + ("}" if is_dict else "]") + ("" if indent else "\n")
