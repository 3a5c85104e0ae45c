"""The views of a material, a sprite and an edge."""

from pathlib import Path
from typing import Any

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT, load_asset
from pxbake.asset.shade import DITHERS, LIGHTS, SHADE_OPTIONS
from pxbake.asset.standalone import Standalone, load_standalones
from pxbake.color.rgb import to_hex
from pxbake.errors import printable
from pxbake.picture import Clip
from pxbake.preview import controls
from pxbake.preview.cel_sheet import check_live, staged
from pxbake.preview.controls import SET, Control, Span, Tuning
from pxbake.preview.library import Library, Thing
from pxbake.preview.takeaway import Text, command_line, picture_name, toml_file, toml_lines
from pxbake.preview.view import Shown
from pxbake.read import values
from pxbake.read.inputs import FOLDERS, Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.terrain.trial_map import SHOWN, edge_clip
from pxbake.workers import Workers

_MOST_VARIANTS = 9
# Which variant lies in each of a material's nine places, so that few meet themselves.
_NINE_PLACES = (1, 2, 3, 5, 0, 4, 6, 7, 8)
# A sprite's variants fill a row about this wide, with a gap between them.
_ROW_WIDTH, _GAP = 160, 4
# All tiles have one size, and an entry's own seed and light don't reach its base.
_AT_THE_TOP_OF_A_SPEC = {"sprite": (), "material": ("size",), "edge": ("size", "seed", *SHADE_OPTIONS)}


class _AssetView:
    """What the three kinds share: the controls, and the tuning as a file."""

    kind: Kind

    def __init__(self, thing: Thing, library: Library) -> None:
        self._thing, self._library, self._inputs = thing, library, library.inputs()
        self._game = read_palette(library.options, self._inputs)
        self._plain = load_asset(thing.path, self._inputs, Table(), self._game, self.kind)
        self.controls = [*self._knobs(), *self._fills(), *self._basics(), *self._light()]
        self.facts = {"description": self._plain.about.description, "remarks": list(self._inputs.remarks)}

    def _knobs(self) -> list[Control]:
        about = self._plain.about
        notes = controls.knob_notes(self._inputs.chain(about.path, self.kind), self._inputs)
        return [
            controls.number("Knobs", SET + name, value, span, notes.get(name, ""))
            for name, value in about.knobs.items()
            for span in [controls.knob_span(value, about.ranges.get(name))]
        ]

    def _fills(self) -> list[Control]:
        about, materials = self._plain.about, self._library.materials()
        return [
            controls.choice("Materials", SET + name, fill, materials if name == "top" else [TRANSPARENT, *materials])
            for name, fill in about.fills.items()
            if name in about.filled_with
        ]

    def _basics(self) -> list[Control]:
        width, height = self._plain.size
        is_one_number = width == height or self.kind == "sprite"
        span = Span(8, max(width, 64 if self.kind == "edge" else 128), 8)
        size = Control("Picture", "size", "size", width if is_one_number else f"{width}x{height}", span)
        return [size, controls.seed("Picture")]

    def _light(self) -> list[Control]:
        """Only those that change something."""
        shade = self._plain.shade
        light = controls.choice("Light", "light", shade.light, LIGHTS)
        if not self._plain.is_shaded:
            return [light] if self.kind == "sprite" else []
        emboss = controls.number("Light", "emboss", shade.emboss, Span(0, 2, 0.05))
        return [light, emboss, controls.choice("Light", "dither", shade.dither, DITHERS)]

    def _as_file(self, tuning: Tuning) -> Text:
        """Lines for the user's own file, or a whole file that extends a built-in one."""
        thing, fills = self._thing, self._plain.about.fills
        # A sprite's `size` key cuts its canvas, where the flag redraws it.
        top = {} if self.kind == "sprite" else tuning.only("size")
        tables = {
            "recipe": {name: value for name, value in tuning.settings.items() if name not in fills},
            "fills": {name: value for name, value in tuning.settings.items() if name in fills},
            "shade": tuning.only(*SHADE_OPTIONS),
            "animation": tuning.only(*TIMING_OPTIONS),
        }
        flags = Tuning(tuning.without(*top, *SHADE_OPTIONS, *TIMING_OPTIONS).options, {}).flags()
        rest = f", and bake it with {' '.join(flags)}" if flags else ""
        if thing.is_own:
            return Text("TOML", f"# Set these in {printable(thing.path.as_posix())}{rest}\n{toml_file(top, tables)}")
        home, whole = Path("materials", FOLDERS[self.kind]), toml_file({"extends": thing.reference, **top}, tables)
        return Text("TOML", f"# Save it in {home.as_posix()}/{rest}\n{whole}", f"my_{thing.name}.toml")

    def _as_entry(self, source: dict[str, Any], tuning: Tuning) -> Text:
        shared = tuning.only(*_AT_THE_TOP_OF_A_SPEC[self.kind])
        entry = source | tuning.without(*shared).options | ({"set": tuning.settings} if tuning.settings else {})
        comment = "".join(f"# At the top of the spec: {line}" for line in toml_lines(shared).splitlines(True))
        return Text("Spec entry", f"{comment}[[tile]]\n{toml_lines(entry)}")


class _VariantsView(_AssetView):
    """Several variants are shown, and one of them is taken away."""

    command: str

    def __init__(self, thing: Thing, library: Library) -> None:
        super().__init__(thing, library)
        if self._plain.clock.moves:
            self.controls += controls.timing(self._plain.clock.frames, self._plain.clock.fps)

    def _basics(self) -> list[Control]:
        return [
            *super()._basics(),
            controls.number("Picture", "variants", self._usual_count(), Span(1, _MOST_VARIANTS), "how many are shown"),
            controls.number("Picture", "variant", 0, Span(0, _MOST_VARIANTS - 1), "the one to take: click it"),
        ]

    def _usual_count(self) -> int:
        return 1

    def _places(self, asset: Asset, count: int) -> list[tuple[int, int, int]]:
        raise NotImplementedError

    def show(self, edits: Table) -> Shown:
        tuning = Tuning.read(edits, self.controls)
        count = Table.of(tuning.options).read("variants", values.whole(1, _MOST_VARIANTS), self._usual_count())
        tuning = tuning.without("variants")
        standalone = self._standalone(tuning)
        taken = standalone.take.variant
        variants = [*range(count - 1), max(taken, count - 1)]
        limits.check_effort(standalone.pixels * count, standalone.work * count)
        check_live(standalone.asset.size, standalone.timing.frames, count)
        clips = [
            standalone._replace(take=standalone.take._replace(variant=variant)).clip(Workers()) for variant in variants
        ]

        file = picture_name(f"{standalone.asset.name}_v{taken}" if taken else standalone.asset.name, standalone.timing)
        flags = [
            *tuning.flags(),
            *self._library.flags(),
            *([] if file == f"{standalone.asset.name}.png" else ["-o", file]),
        ]
        return Shown(
            staged(clips, self._places(standalone.asset, count)) | {"variants": variants, "taken": taken},
            [
                Text("Command", command_line(self.command, [self._thing.reference], flags)),
                self._as_file(tuning),
                self._as_entry({self.kind: self._thing.reference}, tuning.without("variant")),
            ],
            file,
            _ramps(standalone.asset),
        )

    def clip(self, edits: Table) -> Clip:
        return self._standalone(Tuning.read(edits, self.controls)).clip(Workers())

    def _standalone(self, tuning: Tuning) -> Standalone[Asset]:
        (standalone,) = load_standalones(
            [self._thing.path], tuning.over(self._library.options), self._inputs, kind=self.kind
        )
        return standalone._replace(timing=standalone.asset.timing)


class MaterialView(_VariantsView):
    """Tiled three by three."""

    kind, command = "material", "tile"

    def _places(self, asset: Asset, count: int) -> list[tuple[int, int, int]]:
        width, height = asset.size
        return [(variant % count, at % 3 * width, at // 3 * height) for at, variant in enumerate(_NINE_PLACES)]


class SpriteView(_VariantsView):
    """A row of variants. One that wraps is laid twice, with its variants under each other."""

    kind, command = "sprite", "sprite"

    def _usual_count(self) -> int:
        return 1 if _wraps(self._plain) else min(max(_ROW_WIDTH // self._plain.size[0], 2), 5)

    def _places(self, asset: Asset, count: int) -> list[tuple[int, int, int]]:
        width, height = asset.size
        if _wraps(asset):
            return [(number, x, number * (height + _GAP)) for number in range(count) for x in (0, width)]
        return [(number, number * (width + _GAP), 0) for number in range(count)]


class EdgeView(_AssetView):
    """On a small map."""

    kind = "edge"

    def show(self, edits: Table) -> Shown:
        tuning = Tuning.read(edits, self.controls)
        edge, clip = self._bake(tuning)
        top, base = edge.about.fills["top"], edge.about.fills["base"]
        trim = {name: value for name, value in tuning.settings.items() if name == "trim"}
        # In a terrain, a plain name also reaches a material's knob of that name.
        of_fills = {name.partition(".")[2] for name in edge.about.settable}
        turned = {name: to for name, to in tuning.settings.items() if name not in edge.about.fills}
        knobs = tuning._replace(
            settings={f"edge.{name}" if name in of_fills else name: to for name, to in turned.items()}
        )
        # A terrain's own size is not its edge's.
        knobs = knobs._replace(options={"size": self._plain.size[0], **knobs.options})
        named = {"edge": self._thing.reference, **trim}
        flags = [*Tuning(named, {}).flags(), *knobs.flags(), *self._library.flags()]
        return Shown(
            staged([clip], [(0, 0, 0)]),
            [
                Text("Command", command_line("terrain", [top] if base == TRANSPARENT else [top, base], flags)),
                self._as_file(tuning),
                self._as_entry({"material": top, "over": base, **named}, knobs),
            ],
            picture_name(f"{edge.name}_map", clip.timing),
            _ramps(edge),
        )

    def clip(self, edits: Table) -> Clip:
        return self._bake(Tuning.read(edits, self.controls))[1]

    def _bake(self, tuning: Tuning) -> tuple[Asset, Clip]:
        options = tuning.over(Table())
        edge = load_asset(self._thing.path, self._inputs, options, self._game, "edge")
        clip = edge_clip(edge, options.read("seed", values.seed, 1), self._game)
        check_live(clip.size, clip.timing.frames)
        limits.check_effort(0, edge.cost(SHOWN.size * clip.timing.frames))
        return edge, clip


def _wraps(sprite: Asset) -> bool:
    return sprite.stage.beyond[0] == "wrap"


def _ramps(asset: Asset) -> list[list[str]]:
    return [[to_hex(color) for color in colors] for colors in dict.fromkeys(ink.colors for ink in asset.inks)]
