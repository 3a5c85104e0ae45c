"""The view of a flame scene, with the strokes that were drawn on it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pxbake.asset.load import TRANSPARENT
from pxbake.color.rgb import to_hex
from pxbake.errors import PxbakeError
from pxbake.fire.render import check_scene, render
from pxbake.fire.scene import Scene, load_scene
from pxbake.fire.source_tables import line_width, points, usual_width
from pxbake.fire.sources import Line
from pxbake.picture import Clip
from pxbake.preview import controls
from pxbake.preview.controls import SET, Control, Span, Tuning
from pxbake.preview.library import Library, Thing
from pxbake.preview.takeaway import Text, command_line, picture_name, toml_file, toml_lines
from pxbake.preview.view import Shown
from pxbake.read import values
from pxbake.read.inputs import is_path
from pxbake.read.table import Located, Table
from pxbake.timing import Timing
from pxbake.workers import Workers

_LARGEST_SIDE = 2048
_OWN_SOURCES = "own_sources"
_CELL_SIDES = ("cell_width", "cell_height")
_KNOBS = {
    "blur": (Span(1, 12, 0.25), "how far heat spreads"),
    "cooling": (Span(0.01, 0.5, 0.005), "less gives taller flames"),
    "cell_width": (Span(2, 64), "of the tongues"),
    "cell_height": (Span(2, 64), ""),
    "rise": (Span(1, 8), "pixels a frame"),
    "draft": (Span(0, 3, 0.05), "more pinches the tips off"),
    "contrast": (Span(0, 6, 0.1), "more parts the tongues"),
    "jitter": (Span(0, 4, 0.1), "shake, in pixels"),
    "margin": (Span(0, 64), "keeps it off the frame"),
}
_RAMP_KNOBS = {
    "edge": (Span(0.01, 0.5, 0.01), "heat of the first colour"),
    "core": (Span(0.51, 1, 0.01), "heat of the last colour"),
}


class FlameView:
    def __init__(self, thing: Thing, library: Library) -> None:
        self._thing, self._library, self.inputs = thing, library, library.inputs()
        self._plain = scene = load_scene(thing.path, self.inputs, library.options)
        if max(scene.size) > _LARGEST_SIDE:
            raise PxbakeError(f"this scene is too large to burn live; the limit is {_LARGEST_SIDE:,} pixels a side")
        self._written = self.inputs.extended(thing.path, "scene")
        knobs = scene.flame._asdict() | dict(zip(_CELL_SIDES, scene.flame.cell, strict=True))
        backgrounds = [*[TRANSPARENT] * bool(scene.ramp), "#000000", *library.materials()]
        self.controls = [
            Control("Sources", _OWN_SOURCES, "switch", True, note="off: only your strokes"),
            *(
                controls.number("Flame", SET + name, knobs[name], span, note)
                for name, (span, note) in (_KNOBS | _RAMP_KNOBS if scene.ramp else _KNOBS).items()
            ),
            Control("Flame", f"{SET}wrap", "switch", scene.flame.wrap),
            controls.choice(
                "Picture", "background", self._written.read("background", values.text, "#000000"), backgrounds
            ),
            controls.seed("Picture", scene.take.seed),
            *controls.timing(scene.frames, scene.fps),
        ]
        lines = [source for source in scene.sources if isinstance(source, Line)]
        self.facts = {
            "description": scene.description,
            "width": usual_width(scene.sources),
            # By these the page knows a stroke of its own that has been saved into the file.
            "given": {"strokes": [_as_sent(line) for line in lines if line == Line(line.points, line.width)]},
        }

    def scene(self, edits: Table) -> Scene:
        """Without the strokes."""
        scene = load_scene(self._thing.path, self.inputs, self._tuning(edits).over(self._library.options))
        return scene if edits.read(_OWN_SOURCES, values.switch, True) else scene._replace(sources=[])

    def whole_scene(self, edits: Table) -> Scene:
        scene = self.scene(edits)
        return scene._replace(sources=[*scene.sources, *read_strokes(edits)])

    def clip(self, edits: Table) -> Clip:
        return render(self.whole_scene(edits), Workers())

    def show(self, edits: Table) -> Shown:
        scene, thing = self.whole_scene(edits), self._thing
        check_scene(scene)
        timing = Timing(scene.frames, scene.fps)
        saved = thing.path if thing.is_own else Path(f"my_{thing.name}.toml")
        file = picture_name(thing.name, timing)
        flags = [*self._library.flags(), "-o", file]
        if scene.sources == self._plain.sources:
            command = command_line("fire", [thing.reference], [*self._tuning(edits).flags(), *flags])
        else:
            command = "# Download the scene first, and save it under this name\n"
            command += command_line("fire", [saved.as_posix()], flags)
        return Shown(
            {"size": scene.size, "timing": timing._asdict(), "live": True},
            [Text("Command", command), Text("Scene", self._as_file(edits, saved.parent), saved.name)],
            file,
            [[to_hex(color) for color in scene.ramp.colors]] if scene.ramp else [],
        )

    def _tuning(self, edits: Table) -> Tuning:
        tuning = Tuning.read(edits, self.controls).without(_OWN_SOURCES)
        if tuning.settings.keys() & _CELL_SIDES:
            sides = zip(_CELL_SIDES, self._plain.flame.cell, strict=True)
            tuning.settings["cell"] = [tuning.settings.pop(side, _short(own)) for side, own in sides]
        return tuning

    def _as_file(self, edits: Table, home: Path) -> str:
        """The whole scene, extending nothing, so that it can take the place of the file that it came from."""
        tuning, written = self._tuning(edits), self._written
        top = _portable(written.only(*written.keys() - {"extends", "flame", "source"}), home) | tuning.options
        own = written.tables("source") if edits.read(_OWN_SOURCES, values.switch, True) else []
        sources = [_portable(source, home) for source in own]
        sources += [{"stroke": _as_sent(line)["points"], "width": _short(line.width)} for line in read_strokes(edits)]
        flame = _portable(written.table("flame"), home) | tuning.settings
        return toml_file(top, {"flame": flame}) + "".join(f"\n[[source]]\n{toml_lines(each)}" for each in sources)


def read_strokes(edits: Table) -> list[Line]:
    return [read_stroke(table) for table in edits.tables("strokes")]


def read_stroke(table: Table) -> Line:
    return Line(table.require("points", points), table.require("width", line_width))


def _as_sent(line: Line) -> dict[str, Any]:
    return {"points": [[_short(x), _short(y)] for x, y in line.points], "width": line.width}


def _short(number: float) -> float:
    return int(number) if number % 1 == 0 else number


def _portable(table: Mapping[str, Located], home: Path) -> dict[str, Any]:
    """Its plain values. A path, which counts from the file that holds it, is made to count from `home`."""

    def plain(key: str, entry: Located) -> Any:
        names_file = key in ("palette", "image") or (key == "background" and is_path(entry.value))
        if not (names_file and entry.file) or entry.file.parent == home:
            return entry.value
        return Path(os.path.relpath(entry.file.parent / entry.value.replace("\\", "/"), home)).as_posix()

    return {key: plain(key, entry) for key, entry in table.items()}
