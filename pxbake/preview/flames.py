"""The view of a flame scene, with the strokes that were drawn on it."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pxbake.asset.load import TRANSPARENT
from pxbake.color.rgb import to_hex
from pxbake.color.shared import share_palette
from pxbake.errors import PxbakeError
from pxbake.fire.render import check_scene, render
from pxbake.fire.scene import Scene, Stretch, load_scene
from pxbake.fire.source_tables import line_width, points, usual_width
from pxbake.fire.sources import Line
from pxbake.preview import controls
from pxbake.preview.controls import SET, Control, Span, Tuning
from pxbake.preview.library import Item, Library
from pxbake.preview.takeaway import (
    Download,
    Text,
    command_line,
    comment,
    picture_name,
    spec_entry,
    toml_file,
    toml_lines,
)
from pxbake.preview.view import Shown
from pxbake.read import values
from pxbake.read.inputs import BUILT_IN, is_path
from pxbake.read.ramp import followed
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
    """Its strokes are in the pixels of the scene's own size, so that they can be saved in it."""

    def __init__(self, thing: Item, library: Library) -> None:
        self._thing, self._library, self.inputs = thing, library, library.inputs()
        self._plain = scene = load_scene(thing.path, self.inputs, library.options)
        self._written = self.inputs.extended(thing.path, "scene")
        knobs = scene.flame._asdict() | dict(zip(_CELL_SIDES, scene.flame.cell, strict=True))
        backgrounds = [*[TRANSPARENT] * bool(scene.ramp), "#000000", *library.named("material")]
        width, height = scene.size
        self.controls = [
            Control("Sources", _OWN_SOURCES, "switch", True, note="off: only your strokes"),
            *(
                controls.number("Flame", SET + name, knobs[name], span, note)
                for name, (span, note) in (_KNOBS | _RAMP_KNOBS if scene.ramp else _KNOBS).items()
            ),
            Control("Flame", f"{SET}wrap", "switch", scene.flame.wrap),
            Control("Picture", "size", "size", f"{width}x{height}", Span(8, max(128, 2 * width), 8)),
            controls.choice(
                "Picture", "background", self._written.read("background", values.text, "#000000"), backgrounds
            ),
            controls.seed("Picture", scene.take.seed),
            *controls.timing(scene.frames, scene.fps),
        ]
        self.facts = {
            "description": scene.description,
            "width": usual_width(scene.sources),
            # By these the page knows a stroke of its own that has been saved into the file.
            "strokes": [_points(source) for source in scene.sources if isinstance(source, Line)],
        }

    def scene(self, edits: Table) -> Scene:
        """Without the strokes."""
        scene = load_scene(self._thing.path, self.inputs, self._tuning(edits).over(self._library.options))
        if max(scene.size) > _LARGEST_SIDE:
            raise PxbakeError(f"this scene is too large to burn live; the limit is {_LARGEST_SIDE:,} pixels a side")
        return scene if edits.read(_OWN_SOURCES, values.switch, True) else scene._replace(sources=[])

    def placed(self, strokes: list[Line], scene: Scene) -> list[Line]:
        return [line for line in self._stretch(scene).placed(strokes) if isinstance(line, Line)]

    def download(self, edits: Table, looks: Table) -> Download:
        clip = render(self._whole_scene(edits), Workers())
        return Download(picture_name(self._thing.name, clip.timing, clip.palette), clip)

    def show(self, edits: Table, looks: Table) -> Shown:
        scene = self._whole_scene(edits)
        check_scene(scene)
        timing = Timing(scene.frames, scene.fps)._asdict()
        picture = {"size": scene.size, "timing": timing, "live": True, "stretch": self._stretch(scene)._asdict()}
        try:
            download = self.download(edits, looks)
            download.check()
        except PxbakeError as error:
            return Shown(picture, [], "", refusal=str(error))
        palette = share_palette([[scene.ramp]], False, scene.palette) if scene.ramp else None
        ramps = [list(dict.fromkeys(to_hex(palette.colors[index]) for index in palette.places[0]))] if palette else []
        return Shown(picture, self._texts(edits, download.name), download.name, ramps)

    def _stretch(self, scene: Scene) -> Stretch:
        return Stretch.between(self._plain.size, scene.size, scene.flame.wrap)

    def _whole_scene(self, edits: Table) -> Scene:
        scene = self.scene(edits)
        return scene._replace(sources=[*scene.sources, *self.placed(read_strokes(edits), scene)])

    def _tuning(self, edits: Table) -> Tuning:
        tuning = Tuning.read(edits, self.controls).without(_OWN_SOURCES)
        if tuning.settings.keys() & _CELL_SIDES:
            sides = zip(_CELL_SIDES, self._plain.flame.cell, strict=True)
            tuning.settings["cell"] = [tuning.settings.pop(side, _short(own)) for side, own in sides]
        return tuning

    def _texts(self, edits: Table, picture: str) -> list[Text]:
        """What no flag or entry can say is baked from the scene, once that is saved."""
        thing, tuning = self._thing, self._tuning(edits)
        saved = thing.path if thing.is_own else Path(f"my_{thing.name}.toml")
        # A scene's own `size` cuts its canvas, where the flag redraws it.
        name, sized = saved.as_posix(), Tuning(tuning.only("size"), {})
        is_drawn_on = bool(read_strokes(edits)) or not edits.read(_OWN_SOURCES, values.switch, True)
        first = "# Download the scene first, and save it under this name\n"

        def command(name: str, rest: Tuning) -> str:
            return command_line("fire", [name], [*rest.flags(), *self._library.flags(), "-o", picture])

        if is_drawn_on or "background" in tuning.options:
            entry = spec_entry({"fire": name}, sized.with_options(**tuning.only("seed")), self._library)
            entry = entry._replace(text=first + entry.text)
        else:
            entry = spec_entry({"fire": thing.reference}, tuning, self._library)
        if (seed := self._plain.take.seed) != 1 and "seed" not in tuning.options:
            # An entry takes the spec's seed, and not its scene's.
            entry = entry._replace(text=entry.text + toml_lines({"seed": seed}))
        scene = comment(f"Save this as {name}, and bake it with", command(name, sized)) + self._as_file(edits, saved)
        return [
            Text("Command", first + command(name, sized) if is_drawn_on else command(thing.reference, tuning)),
            Text("Scene", scene, saved.name),
            entry,
        ]

    def _as_file(self, edits: Table, saved: Path) -> str:
        """The whole scene, so that it can take the place of the file that it came from."""
        tuning, written, home = self._tuning(edits).without("size"), self._written, saved.parent
        top = _portable(written.only(*written.keys() - {"extends", "flame", "source"}), home) | tuning.options
        top = self._with_same_names(top, written.overridden(Table.of(tuning.options)), saved)
        own = written.tables("source") if edits.read(_OWN_SOURCES, values.switch, True) else []
        sources = [_portable(source, home) for source in own]
        sources += [{"stroke": _points(line), "width": _short(line.width)} for line in read_strokes(edits)]
        flame = _portable(written.table("flame"), home) | tuning.settings
        return toml_file(top, {"flame": flame}) + "".join(f"\n[[source]]\n{toml_lines(each)}" for each in sources)

    def _with_same_names(self, top: dict[str, Any], written: Table, saved: Path) -> dict[str, Any]:
        """A name may mean another file from where the scene is saved, as in a project with a `woodgrain` of its own."""
        inputs, (ramp, background) = self.inputs, (written.get("ramp"), written.get("background"))
        if ramp and (colors := followed(ramp, inputs).value) != _found(
            lambda: followed(ramp._replace(file=saved), inputs).value
        ):
            top = top | {"ramp": colors}
        meant = background and _found(lambda: inputs.find_written(background, "material").resolve())
        if not (background and meant) or meant == _found(
            lambda: inputs.find(top["background"], "material", saved).resolve()
        ):
            return top
        # Only a built-in scene can name a built-in material that the project hides.
        parent = background.file
        if parent and parent.is_relative_to(BUILT_IN) and inputs.find(parent.stem, "scene", saved) == parent:
            return {"extends": parent.stem} | {key: value for key, value in top.items() if key != "background"}
        return top | {"background": Path(os.path.relpath(meant, saved.parent.resolve())).as_posix()}


def _found(look_up: Callable[[], Any]) -> Any:
    with suppress(PxbakeError):
        return look_up()
    return None


def read_strokes(edits: Table) -> list[Line]:
    return [read_stroke(table) for table in edits.tables("strokes")]


def read_stroke(table: Table) -> Line:
    return Line(table.require("points", points), table.require("width", line_width))


def _points(line: Line) -> list[list[float]]:
    return [[_short(x), _short(y)] for x, y in line.points]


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
