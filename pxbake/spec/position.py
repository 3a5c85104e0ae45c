"""Finds the line of a key in a spec's file."""

import re
import tomllib

from pxbake.read.inputs import decode
from pxbake.read.table import Located


def position_of(written: Located) -> tuple[int, int] | None:
    """The line and column of a key such as `rule[2].put` or `legend.T`; or of its value, where that is text.

    TOML keeps no positions. So each key of this name is renamed after its own, and the parser tells which is meant.
    """
    path = re.fullmatch(r"(\w+)(?:\[(\d+)\])?\.(.+)", written.where.removeprefix(f"{written.file}: "))
    if not (written.file and path):
        return None
    heading, number, key = path.groups()
    text = decode(written.file.read_bytes())

    def renamed(found: re.Match[str]) -> str:
        return f"offset-{found.end() if found['opening'] else found.start('key')}{found['equals']}"

    assignment = rf"""(?<![\w-])(["']?)(?P<key>{re.escape(key)})\1(?P<equals>\s*=\s*(?P<opening>["'])?)"""
    try:
        block = tomllib.loads(re.sub(assignment, renamed, text))[heading]
        names = block[int(number) - 1] if number else block
        (offset,) = (int(name.removeprefix("offset-")) for name in names if name.startswith("offset-"))
    except (ValueError, LookupError):  # It is written some other way, such as `[legend.T]`.
        return None
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
