"""The view of a figure, or of gear on a person: posed in every facing and action, or walking about a level."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from pxbake.asset.knobs import read_ranges
from pxbake.asset.shade import LIGHTS, Shading
from pxbake.asset.standalone import Standalone
from pxbake.errors import PxbakeError
from pxbake.figure.figure import Figure
from pxbake.figure.model import listed, read_model
from pxbake.figure.ramps import is_name, stock_names
from pxbake.figure.shots import FACINGS, Motion
from pxbake.figure.standalone import load_figures
from pxbake.figure.wardrobe import NOTHING
from pxbake.picture import Picture, as_colors, enlarge, recolor
from pxbake.preview import controls
from pxbake.preview.cel_sheet import CelAt, CelSheet, check_live, ramps_in
from pxbake.preview.controls import SET, Control, Span, Tuning
from pxbake.preview.library import Item, Library
from pxbake.preview.takeaway import Download, RecipeFile, Text, command_line, spec_entry
from pxbake.preview.view import Shown, spot
from pxbake.preview.world.views import LevelView
from pxbake.preview.world.walking import is_side_view, stage_for_walker
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import palette_indices
from pxbake.timing import Timing
from pxbake.workers import Workers

_WEARER = "figures/person"
# In a menu: what the file has, where that is no one name.
_BY_VARIANT, _OWN_COLORS = "(by variant)", "(its own)"
_MOST_VARIANTS = 23
# A row of poses is about this wide, so that the board can be enlarged.
_BOARD_WIDTH, _LEAST_COLUMNS, _MOST_COLUMNS = 320, 4, 8
# Under each pose, in pixels, for its label.
_LABEL = 7
# What a walker does; and what it does instead, if it has no such action.
_GAITS = {"idle": (), "walk": ("run", "fly", "move"), "jump": ("fall",)}


class FigureView:
    """Its looks are the `action` and the `facing` that are picked out, and a level to `walk` about."""

    def __init__(self, thing: Item, library: Library, find_level: Callable[[Table], LevelView]) -> None:
        self._library, self._inputs, self._find_level = library, library.inputs(), find_level
        self._thing, self._worn = thing, {}
        if thing.kind == "gear":
            gear = read_model(thing.path, "gear", self._inputs, Table()).table
            self._thing, self._worn = library.thing(_WEARER), {gear.read("slot", values.text, "held"): thing.reference}
        self._plain = self._load(Tuning({}, self._worn)).asset
        self._remarks = list(self._inputs.remarks)
        self.controls = [*self._gear(), *self._ramps(), *self._knobs(), *self._basics()]
        described = self._inputs.extended(thing.path, "gear" if self._worn else "figure")
        self.facts = {"description": described.read("description", values.text, ""), "isFigure": True}

    def show(self, edits: Table, looks: Table) -> Shown:
        tuning = self._tuning(edits)
        standalone = self._load(tuning)
        if "walk" in looks:
            picture, lasting, pictures, shown = self._walking(tuning, looks.table("walk"))
        else:
            (picture, pictures), lasting, shown = _posed(standalone, looks), {}, standalone
        # As one strip, so that the menus under it stay where they are.
        colors = (color for ramp in ramps_in(pictures, shown.source.inks, shown.palette) for color in ramp)
        ramps = [list(dict.fromkeys(colors))]
        idle = {"facings": "a portrait has one"} if standalone.asset.focus else {}
        idle |= {} if standalone.take.variant else {"seed": "variant 0 is the same at any seed"}
        return Shown(picture, self._texts(tuning), self._file(tuning), ramps, lasting, self._remarks, idle)

    def download(self, edits: Table, looks: Table) -> Download:
        tuning = self._tuning(edits)
        return Download(self._file(tuning), self._load(tuning).clip(Workers()))

    def _gear(self) -> list[Control]:
        by_slot: dict[str, list[str]] = {}
        for name, thing in self._library.named("gear").items():
            with suppress(PxbakeError):
                slot = self._inputs.extended(thing.path, "gear").read("slot", values.text, "")
                by_slot.setdefault(slot, []).append(name)
        menus = []
        for slot, choices in self._plain.wardrobe.slots.items():
            names = [gear.path.stem if gear else NOTHING for gear in choices]
            # A slot may hold what is meant for another, as `sidearm` does.
            kinds = dict.fromkeys([slot, *(gear.table.read("slot", values.text, "") for gear in choices if gear), ""])
            fitting = dict.fromkeys(
                [NOTHING, *sorted(name for kind in kinds for name in by_slot.get(kind, ())), *names]
            )
            value = self._worn.get(slot, names[0] if len(set(names)) == 1 else _BY_VARIANT)
            menus.append(controls.choice("Gear", SET + slot, value, fitting))
        return menus

    def _ramps(self) -> list[Control]:
        menus = []
        for name, (first, *others) in self._plain.wardrobe.body.ramps.items():
            value = _BY_VARIANT if others else first.value if is_name(first) else _OWN_COLORS
            menus.append(controls.choice("Colours", SET + name, value, stock_names(self._inputs)))
        return menus

    def _knobs(self) -> list[Control]:
        body = self._plain.wardrobe.body
        firsts = Table({name: listed(entry)[0] for name, entry in body.table.table("recipe").items()})
        notes = controls.knob_notes(self._inputs.chain(body.path, "figure"), self._inputs)
        return controls.knobs(body.knobs, read_ranges(body.table.table("ranges"), firsts), notes)

    def _basics(self) -> list[Control]:
        width = self._plain.size[0]
        return [
            controls.choice("Picture", "facings", "4", map(str, FACINGS), "2 is for a side view"),
            Control("Picture", "portrait", "switch", False),
            controls.number("Picture", "size", width, Span(width // 16 * 8 or 8, 2 * width, 4), "the frame's width"),
            controls.number("Picture", "variant", 0, Span(0, _MOST_VARIANTS), "other picks from its lists"),
            controls.seed("Picture"),
            controls.choice("Light", "light", Shading().light, LIGHTS),
        ]

    def _tuning(self, edits: Table) -> Tuning:
        tuning = Tuning.read(edits, self.controls)
        # A menu's own first value is no setting.
        settings = {name: value for name, value in tuning.settings.items() if value not in (_BY_VARIANT, _OWN_COLORS)}
        tuning = tuning._replace(settings=self._worn | settings)
        if tuning.options.get("portrait"):
            return tuning.without("facings")
        tuning = tuning.without("portrait")
        return tuning.with_options(facings=int(tuning.options["facings"])) if "facings" in tuning.options else tuning

    def _load(self, tuning: Tuning, under: Table | None = None) -> Standalone[Figure]:
        options = tuning.over(self._library.options if under is None else under)
        return load_figures([self._thing.path], options, self._inputs)[0]

    def _file(self, tuning: Tuning) -> str:
        variant, face = tuning.options.get("variant"), "_face" * ("portrait" in tuning.options)
        return f"{self._thing.name}{f'_v{variant}' if variant else ''}{face}.png"

    def _texts(self, tuning: Tuning) -> list[Text]:
        wardrobe, reference, file = self._plain.wardrobe, self._thing.reference, RecipeFile.of(self._thing)

        def command(name: str, rest: Tuning) -> str:
            output = [] if self._file(tuning) == f"{Path(name).stem}.png" else ["-o", self._file(tuning)]
            return command_line("figure", [name], [*rest.flags(), *self._library.flags(), *output])

        homes = {"wear": wardrobe.slots, "ramps": wardrobe.body.ramps, "recipe": wardrobe.body.recipe}
        tables = {key: {name: to for name, to in tuning.settings.items() if name in own} for key, own in homes.items()}
        return [
            Text("Command", command(reference, tuning)),
            file.text({}, tables, command(file.reference, Tuning(tuning.options, {}))),
            spec_entry({"figure": reference}, tuning, self._library),
        ]

    def _walking(
        self, tuning: Tuning, request: Table
    ) -> tuple[dict[str, Any], Mapping[str, Any], list[Picture], Standalone[Figure]]:
        """As an entry of the level's spec would be baked."""
        level = self._find_level(request)
        world, spec = level.world, level.world.atlas.spec
        facings = 2 if is_side_view(world) else 8 if tuning.options.get("facings") == 8 else 4
        of_spec = world.top.only("palette", "transparent_index", "projection", "drop_shadow", "light", "zoom")
        walker = self._load(tuning.without("portrait").with_options(facings=facings), of_spec)
        runs, actions = walker.asset.runs, walker.asset.wardrobe.actions
        gaits = {
            gait: next((name for name in (gait, *others) if name in actions), runs[0].action)
            for gait, others in _GAITS.items()
        }
        baked, cels = _baked(walker, [run for run in runs if run.action in gaits.values()]), CelSheet()
        tiles = {
            run: cels.add([frame._replace(indices=enlarge(frame.indices, spec.scale)) for frame in frames], run.timing)
            for run, frames in baked.items()
        }
        picture = stage_for_walker(level.survey(request.table("edits"), Table()), world)
        picture["walker"] = cels.sent() | {
            "anchor": [each * spec.scale for each in walker.source.anchor],
            "footprint": [each * spec.scale for each in walker.asset.footprint],
            "scale": spec.scale,
            "gaits": {
                gait: {run.facing: tile for run, tile in tiles.items() if run.action == action}
                for gait, action in gaits.items()
            },
        }
        return picture, world.lasting, [frame for frames in baked.values() for frame in frames], walker


def _baked(standalone: Standalone[Figure], runs: Iterable[Motion]) -> dict[Motion, list[Picture]]:
    """All at once, which is far quicker than one by one."""
    runs, palette, source = list(dict.fromkeys(runs)), standalone.palette, standalone.source
    takes = [standalone.take._replace(animation=run.name, frame=at) for run in runs for at in range(run.timing.frames)]
    cels = iter(recolor(source.bake(takes, Workers()).shades, palette_indices(palette, 0)))
    colors = as_colors(palette.colors)
    return {run: [Picture(next(cels), colors, palette.transparent) for _ in range(run.timing.frames)] for run in runs}


def _posed(standalone: Standalone[Figure], looks: Table) -> tuple[dict[str, Any], list[Picture]]:
    """One action playing in every facing; then that frame by frame; then every action, playing in that facing."""
    runs = standalone.asset.runs
    action = _picked(looks, "action", [run.action for run in runs], "walk")
    facing = _picked(looks, "facing", [run.facing for run in runs], "down")
    facings, actions = [run for run in runs if run.action == action], [run for run in runs if run.facing == facing]
    chosen = next(run for run in facings if run.facing == facing)
    baked = _baked(standalone, [runs[0], *facings, *actions])
    board = _Board(baked[runs[0]][0], bool(facing))

    for run in facings if facing else ():
        board.add(baked[run], run.timing, run.facing, run is chosen, look={"facing": run.facing})
    board.end_section()
    for number, frame in enumerate(baked[chosen] if chosen.timing.moves else ()):
        board.add([frame], Timing(), str(number), False, frame=number)
    board.end_section()
    for run in actions:
        board.add(baked[run], run.timing, run.action, run is chosen, run is not chosen, look={"action": run.action})
    return board.staged(chosen.timing), [frame for frames in baked.values() for frame in frames]


def _picked(looks: Table, key: str, names: Sequence[str], usual: str) -> str:
    """What was picked may have gone since."""
    return next(name for name in (looks.read(key, values.text, ""), usual, names[0]) if name in names)


class _Board:
    """Poses in rows. A frame has room for the widest swing, so frames overlap: each gets about what `rest` needs."""

    def __init__(self, rest: Picture, overlaps: bool) -> None:
        self._cels = CelSheet()
        self._places: list[CelAt] = []
        self._spots: list[dict[str, Any]] = []
        self._column = self._top = 0
        (width, height), (rows, across) = rest.size, np.nonzero(rest.indices != rest.transparent)
        self._corner, self._cell = (0, 0), (width + 2, height + _LABEL)
        if overlaps and len(rows):
            reach = max(width // 2 - int(across.min()), int(across.max()) + 1 - width // 2) + width // 7
            left, top = max(width // 2 - reach, 0), max(int(rows.min()) - height // 10, 0)
            self._corner = left, top
            self._cell = width - 2 * left, min(int(rows.max()) + 3, height) - top + _LABEL
        self._columns = min(max(_BOARD_WIDTH // self._cell[0], _LEAST_COLUMNS), _MOST_COLUMNS)

    def add(
        self, frames: list[Picture], timing: Timing, label: str, is_chosen: bool, is_free: bool = False, **click: Any
    ) -> None:
        """One that `is_free` keeps its own time, whatever frame the page is at."""
        if self._column == self._columns:
            self._column, self._top = 0, self._top + self._cell[1]
        x, y = self._column * self._cell[0], self._top
        self._places.append((self._cels.add(frames, timing, is_free), x, y))
        box = x + self._corner[0], y + self._corner[1], *self._cell
        self._spots.append(spot(box, label.replace("_", " "), "", is_chosen, **click))
        self._column += 1

    def end_section(self) -> None:
        if self._column:
            self._column, self._top = 0, self._top + self._cell[1] + _LABEL // 2

    def staged(self, timing: Timing) -> dict[str, Any]:
        picture = self._cels.staged(self._places, timing)
        _, top, _, height = self._spots[-1]["box"]
        size = picture["size"][0], max(picture["size"][1], top + height)
        check_live(size)
        return picture | {"size": size, "spots": self._spots, "hasCaptions": True}
