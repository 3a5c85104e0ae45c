"""What a Godot resource, `.tres`, says, however it is spelt.

Godot saves a resource again whenever a scene that uses it is saved. It drops comments and defaults, adds uids, and
reorders and respells the rest, so a checksum of the text would call that an edit. It keeps metadata.
"""

import os
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from pxbake.errors import quote

# The inspector hides metadata whose name starts with an underscore.
_MARK = "metadata/_pxbake"
_MARK_LINE = re.compile(rf'^{_MARK} = "([0-9a-f]{{8}})"', re.MULTILINE)
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_HEADING = re.compile(rf"\[(\w+)((?:{_STRING}|[^\]\"])*+)\]", re.DOTALL)
_ATTRIBUTE = re.compile(rf"(\w+)\s*=\s*({_STRING})", re.DOTALL)
_UID = re.compile(r' uid="uid://\w+"')
_LOADED = re.compile(r'ExtResource\("([^"]*)"\)')
_TOKEN = re.compile(rf"{_STRING}|[\w.+-]+|[][(){{}},:]", re.DOTALL)
# Nearly all of a tile set's lines: they start as an assignment does, and open nothing.
_is_plain_line = re.compile(r'\w[^"\[{]*+').fullmatch
_NUMBER = re.compile(r"-?\d+(\.\d*)?(e[-+]?\d+)?")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_LARGEST_FLOAT32 = 3.4e38

# Godot leaves out a property that has its default. For each value, the properties that we write, or that some version
# of Godot adds, whose default it is: by the end of their path, without a number at the end.
_DEFAULTS = {
    "Vector2i(0,0)": ("margins", "separation", "texture_origin"),
    "Vector2i(1,1)": ("size_in_atlas",),
    "Vector2i(16,16)": ("tile_size", "texture_region_size"),
    "Vector2(0,0)": ("linear_velocity",),
    "Rect2(0,0,0,0)": ("region", "region_rect"),
    '""': ("custom_data",),
    "0": (
        *("y_sort_origin", "z_index", "custom_data", "animation_columns", "angular_velocity", "one_way"),
        *(f"{kind}_margin_{side}" for kind in ("texture", "expand") for side in ("left", "top", "right", "bottom")),
        *("axis_stretch_horizontal", "axis_stretch_vertical", "flip_h", "flip_v", "transpose"),
    ),
    "1": ("probability", "duration", "collision_mask", "use_texture_padding", "draw_center"),
    "-1": tuple(f"content_margin_{side}" for side in ("left", "top", "right", "bottom")),
}

# Each value, by its section and its key.
Content = dict[tuple[str, str], str]


def sealed(text: str) -> str:
    """With a checksum of its content as metadata. `[resource]` is always the last section."""
    return f'{text.rstrip()}\n{_MARK} = "{_checksum(_content(text, Path()))}"\n'


def is_marked(text: str) -> bool:
    return bool(_MARK_LINE.search(text))


def is_intact(text: str, path: Path) -> bool:
    mark = _MARK_LINE.search(text)
    return mark is not None and mark[1] == _checksum(_content(text, path))


def difference(found: str, expected: str, path: Path) -> str | None:
    theirs, ours = _content(found, path), _content(expected, path)
    for place in ours | theirs:
        if theirs.get(place) != ours.get(place):
            name = " in ".join(filter(None, reversed(place)))
            if place not in theirs or place not in ours:
                return f"lacks {name}" if place in ours else f"has {name}, and should not"
            return f"has {quote(theirs[place])} for {name}, and should have {quote(ours[place])}"
    return None


def in_place_of(old: str, new: str, path: Path) -> str:
    """What to write over a file that Godot has saved, which gave it a uid that scenes and scripts now load it by."""
    uid = _UID.search(old.partition("\n")[0])
    if not uid:
        return new
    # Or the two programs would each undo the other's spelling, in every commit.
    if _MARK_LINE.findall(old) == _MARK_LINE.findall(new) and is_intact(old, path):
        return old
    return new.replace("]", f"{uid[0]}]", 1)


def _checksum(content: Content) -> str:
    lines = sorted([f"{section} {key} {value}" for (section, key), value in content.items()])
    checksum = zlib.crc32("\n".join(lines).encode("utf-8", "surrogateescape"))
    return f"{checksum:08x}"


def _content(text: str, path: Path) -> Content:
    content: Content = {}
    section = ""
    # A tile set repeats a few values many thousands of times.
    plain: dict[str, str] = {}
    # A file goes by its path: Godot gives it a new id when it saves the resource in another place.
    files: dict[str, str] = {}
    for statement in _statements(text):
        if statement[:1] == "[" and (heading := _HEADING.match(statement)):
            attributes = {key: value[1:-1] for key, value in _ATTRIBUTE.findall(heading[2])}
            section = f"{heading[1]} {attributes['id']}" if "id" in attributes else ""
            if {"id", "path"} <= attributes.keys():
                files[attributes["id"]] = file = _relative(attributes["path"], path)
                section = f"{heading[1]} {file}"
            if "type" in attributes:
                content[section, "type"] = attributes["type"]
            continue
        key, _, written = statement.partition("=")
        if written not in plain:
            plain[written] = _LOADED.sub(lambda use: f"<{files.get(use[1], use[0])}>", _plain_value(written))
        key, value = key.strip(), plain[written]
        is_default = value in _DEFAULTS and key.rpartition("/")[2].rstrip("_0123456789") in _DEFAULTS[value]
        if key != _MARK and not is_default:
            content[section, key] = value
    return content


def _statements(text: str) -> Iterator[str]:
    """Headings and assignments. One goes on over several lines while a string or a bracket is open."""
    lines: list[str] = []
    depth, in_string = 0, False
    for line in text.replace("\r\n", "\n").split("\n"):
        if not lines and _is_plain_line(line):
            yield line
            continue
        if not lines and line.lstrip()[:1] in ("", ";"):
            continue
        lines.append(line)
        code = line
        if in_string or '"' in line:
            code, opening, _ = re.sub(_STRING, "", '"' * in_string + line).partition('"')
            in_string = bool(opening)
        depth += code.count("[") + code.count("{") - code.count("]") - code.count("}")
        if depth <= 0 and not in_string:
            yield "\n".join(lines)
            lines, depth = [], 0
    yield from lines


def _plain_value(written: str) -> str:
    """In one spelling. A dictionary is sorted, and so is a list of named ones, as Godot sorts animations."""
    # For each open bracket, its items so far; and of each item, its parts.
    stack: list[list[list[str]]] = [[[]]]
    for token in _TOKEN.findall(written):
        if token in ("(", "[", "{"):
            stack[-1][-1].append(token)
            stack.append([[]])
        elif token in (")", "]", "}") and len(stack) > 1:
            items = ["".join(parts) for parts in stack.pop()]
            has_no_order = token == "}" or all(item.startswith("{") and '"name":' in item for item in items)
            stack[-1][-1] += [",".join(sorted(items) if has_no_order else items), token]
        elif token == ",":
            stack[-1].append([])
        else:
            stack[-1][-1].append(_plain_word(token))
    return ",".join("".join(parts) for items in stack for parts in items)


def _plain_word(word: str) -> str:
    if word.startswith('"'):
        return re.sub(r"\\([nrt])|\\.", lambda escape: _ESCAPES.get(escape[1], escape[0]), word)
    if not _NUMBER.fullmatch(word) or abs(number := float(word)) > _LARGEST_FLOAT32:
        return {"false": "0", "true": "1"}.get(word, word)
    if number.is_integer():
        return str(int(number))
    # Godot holds 32 bits of a fraction, and some versions write only six digits of those.
    (held,) = struct.unpack("f", struct.pack("f", number))
    return f"{held:.6g}"


def _relative(named: str, resource: Path) -> str:
    """We name a file from the resource's folder, and Godot from the project's."""
    if not named.startswith("res://"):
        return named
    folder = Path(os.path.realpath(resource.parent))
    project = next((each for each in (folder, *folder.parents) if (each / "project.godot").exists()), None)
    if project and os.path.exists(file := project / named.removeprefix("res://")):  # noqa: PTH110  (a name may be too long)
        return Path(os.path.relpath(os.path.realpath(file.parent), folder), file.name).as_posix()
    # The folder has been moved since Godot saved it.
    return named.rpartition("/")[2]
