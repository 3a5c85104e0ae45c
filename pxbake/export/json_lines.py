"""JSON with a member to a line, so that a change reads well in a diff."""

import json
from collections.abc import Iterator

import numpy as np

_dumps = json.JSONEncoder(ensure_ascii=False).encode


def json_pieces(value: object, levels: int, indent: str = "") -> Iterator[str]:
    """The outer `levels` of dicts and lists are spread over lines. There a list may be an iterator, read only once.

    An array of rows x columns is one flat list, with a row to a line. `json.dump` would indent every number, and it
    takes no iterator: a million objects at once need 500 MB.
    """
    if isinstance(value, np.ndarray):
        yield "["
        for number, row in enumerate(value):
            yield f"{',' if number else ''}\n{','.join(map(str, row.tolist()))}"
        yield f"\n{indent}]"
    elif levels and value and isinstance(value, dict | list | Iterator):
        is_dict = isinstance(value, dict)
        yield "{" if is_dict else "["
        for number, each in enumerate(value):
            yield f"{',' if number else ''}\n{indent}  " + (f"{_dumps(each)}: " if is_dict else "")
            yield from json_pieces(value[each] if isinstance(value, dict) else each, levels - 1, indent + "  ")
        yield f"\n{indent}" + ("}" if is_dict else "]") + ("" if indent else "\n")
    else:
        yield _dumps(value)
