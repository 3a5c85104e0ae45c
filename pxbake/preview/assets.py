"""The views of a material, a sprite and an edge."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT, load_asset
from pxbake.asset.shade import DITHERS, LIGHTS, SHADE_OPTIONS
from pxbake.asset.standalone import Standalone, load_standalones
from pxbake.atlas.assemble import assemble
from pxbake.color.shared import share_palette
from pxbake.layout import BLOB47
from pxbake.picture import Picture, Size
from pxbake.preview import controls
from pxbake.preview.cel_sheet import CelAt, CelSheet, check_live, ramps_in
from pxbake.preview.controls import SET, Control, Span, Tuning
from pxbake.preview.library import Item, Library
from pxbake.preview.takeaway import Download, RecipeFile, Text, command_line, picture_name, spec_entry
from pxbake.preview.view import Shown, spot
from pxbake.read import values
from pxbake.read.kinds import Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.slices import Slice
from pxbake.spec.asked import ask_for
from pxbake.spec.blame import blamed_on
from pxbake.spec.spec_file import read_spec
from pxbake.terrain.trial_map import SHOWN, edge_clip
from pxbake.workers import Workers

_MOST_VARIANTS = 9
# Which variant lies in each of a material's nine places, so that few meet themselves.
_NINE_PLACES = (1, 2, 3, 5, 0, 4, 6, 7, 8)
# A sprite's variants fill a row about this wide, with a gap between them.
_ROW_WIDTH, _GAP = 160, 4
# By how much a nine-slice is shown stretched: wide, tall, and both.
_WIDER, _TALLER = 96, 40
# What heeds the light at all differs between two of these.
_LIGHTS_TRIED = ("top-left", "bottom-right", "top-right", "left", "top")
_MOST_WORK_COMPARED = 2**26


class _AssetView:
    """What the three kinds share: the controls, and the tuning as a file."""

    kind: Kind

    def __init__(self, thing: Item, library: Library) -> None:
        self._thing, self._library, self._inputs = thing, library, library.inputs()
        self._game = read_palette(library.options, self._inputs)
        self._plain = load_asset(thing.path, self._inputs, Table(), self._game, self.kind)
        self._remarks = list(self._inputs.remarks)
        self.controls = [*self._knobs(), *self._fills(), *self._basics(), *self._light()]
        self.facts = {"description": self._plain.about.description}

    def _knobs(self) -> list[Control]:
        about = self._plain.about
        notes = controls.knob_notes(self._inputs.chain(about.path, self.kind), self._inputs)
        return controls.knobs(about.knobs, about.ranges, notes)

    def _fills(self) -> list[Control]:
        about, materials = self._plain.about, list(self._library.named("material"))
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
        """Only those that may change something."""
        shade = self._plain.shade
        light = controls.choice("Light", "light", shade.light, LIGHTS)
        if not self._plain.is_shaded:
            return [light] if self.kind == "sprite" else []
        emboss = controls.number("Light", "emboss", shade.emboss, Span(0, 2, 0.05))
        return [light, emboss, controls.choice("Light", "dither", shade.dither, DITHERS)]

    def _as_file(self, tuning: Tuning, command: Callable[[str, Tuning], str]) -> Text:
        """`command` bakes a file of that name, with the options that it doesn't hold."""
        fills, file = self._plain.about.fills, RecipeFile.of(self._thing)
        # A sprite's `size` key cuts its canvas, where the flag redraws it. Only flags reach what fills a layer.
        top = tuning.only("size") if self.kind == "material" else {}
        held = Tuning({} if fills or self._plain.fills else tuning.only(*SHADE_OPTIONS, *TIMING_OPTIONS), {})
        tables = {
            "recipe": {name: value for name, value in tuning.settings.items() if name not in fills},
            "fills": {name: value for name, value in tuning.settings.items() if name in fills},
            "shade": held.only(*SHADE_OPTIONS),
            "animation": held.only(*TIMING_OPTIONS),
        }
        return file.text(top, tables, command(file.reference, Tuning(tuning.without(*top, *held.options).options, {})))


class _VariantsView(_AssetView):
    """Several variants are shown, and one of them is taken away."""

    command: str
    # The options that only the top of a spec can have.
    at_the_top: tuple[str, ...] = ()

    def __init__(self, thing: Item, library: Library) -> None:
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

    def _places(self, asset: Asset, count: int) -> list[CelAt]:
        raise NotImplementedError

    def show(self, edits: Table, looks: Table) -> Shown:
        tuning = Tuning.read(edits, self.controls)
        count = Table.of(tuning.options).read("variants", values.whole(1, _MOST_VARIANTS), self._usual_count())
        tuning = tuning.without("variants")
        standalone, download = self._standalone(tuning), self.download(edits, looks)
        asset, taken, timing = standalone.asset, standalone.take.variant, standalone.timing
        variants = [*range(count - 1), max(taken, count - 1)]
        limits.check_effort(standalone.pixels * count, standalone.work * count)
        check_live(asset.size, timing.frames, count)
        download.check()
        baked = [
            list(standalone._replace(take=standalone.take._replace(variant=variant)).clip(Workers()).pictures())
            for variant in variants
        ]

        cels, places = CelSheet(), self._places(asset, count)
        for frames in baked:
            cels.add(frames, timing)
        spots = [
            spot(
                (x, y, *asset.size),
                str(variant),
                f"Take variant {variant}",
                variant == taken,
                edit={"variant": variant},
            )
            for number, x, y in (places if count > 1 else ())
            for variant in [variants[number]]
        ]
        if asset.slice:
            top = asset.size[1] + 2 * _GAP if count > 1 else 0
            places += _stretched_places(cels, baked[variants.index(taken)], asset, top)

        def command(name: str, rest: Tuning) -> str:
            output = [] if download.name == f"{Path(name).stem}.png" else ["-o", download.name]
            return command_line(self.command, [name], [*rest.flags(), *self._library.flags(), *output])

        texts = [
            Text("Command", command(self._thing.reference, tuning)),
            self._as_file(tuning, command),
            spec_entry({self.kind: self._thing.reference}, tuning, self._library, self.at_the_top),
        ]
        return Shown(
            cels.staged(places, timing) | {"spots": spots},
            texts,
            download.name,
            ramps_in((frame for frames in baked for frame in frames), standalone.source.inks, standalone.palette),
            remarks=self._remarks,
            idle={} if self._heeds_light(tuning, standalone) else {"light": "the recipe draws its own light"},
        )

    def download(self, edits: Table, looks: Table) -> Download:
        standalone = self._standalone(Tuning.read(edits, self.controls))
        clip, name, variant = standalone.clip(Workers()), standalone.asset.name, standalone.take.variant
        return Download(picture_name(f"{name}_v{variant}" if variant else name, clip.timing, clip.palette), clip)

    def _heeds_light(self, tuning: Tuning, standalone: Standalone[Asset]) -> bool:
        """Only baking tells. A large one isn't baked again to find out."""
        if self.kind != "sprite" or standalone.work > _MOST_WORK_COMPARED:
            return True
        stills = (
            self._standalone(tuning.with_options(light=light)).still(Workers(1), standalone.timing.frames // 3).indices
            for light in _LIGHTS_TRIED
        )
        first = next(stills)
        return any(not np.array_equal(first, other) for other in stills)

    def _standalone(self, tuning: Tuning) -> Standalone[Asset]:
        (standalone,) = load_standalones(
            [self._thing.path], tuning.over(self._library.options), self._inputs, kind=self.kind
        )
        return standalone._replace(timing=standalone.asset.timing)


class MaterialView(_VariantsView):
    """Tiled three by three."""

    kind, command, at_the_top = "material", "tile", ("size",)

    def _places(self, asset: Asset, count: int) -> list[CelAt]:
        width, height = asset.size
        return [(variant % count, at % 3 * width, at // 3 * height) for at, variant in enumerate(_NINE_PLACES)]


class SpriteView(_VariantsView):
    """A row of variants. One that wraps is laid twice, with its variants under each other."""

    kind, command = "sprite", "sprite"

    def _usual_count(self) -> int:
        return 1 if _wraps(self._plain) or self._plain.slice else min(max(_ROW_WIDTH // self._plain.size[0], 2), 5)

    def _places(self, asset: Asset, count: int) -> list[CelAt]:
        width, height = asset.size
        if _wraps(asset):
            return [(number, x, number * (height + _GAP)) for number in range(count) for x in (0, width)]
        return [(number, number * (width + _GAP), 0) for number in range(count)]


class EdgeView(_AssetView):
    """On a small map."""

    kind = "edge"

    def show(self, edits: Table, looks: Table) -> Shown:
        tuning = Tuning.read(edits, self.controls)
        edge, download = self._bake(tuning)
        top, base = edge.about.fills["top"], edge.about.fills["base"]
        trim = {name: value for name, value in tuning.settings.items() if name == "trim"}
        # In a terrain, a plain name also reaches a material's knob of that name.
        of_fills = {name.partition(".")[2] for name in edge.about.settable}
        turned = {name: to for name, to in tuning.settings.items() if name not in edge.about.fills}
        settings = {f"edge.{name}" if name in of_fills else name: to for name, to in turned.items()}
        # A terrain's own size is not its edge's.
        knobs = Tuning({"size": self._plain.size[0], **tuning.options}, settings)
        named = {"edge": self._thing.reference, **trim}
        self._check_terrain(top, base, knobs.with_options(**named))
        download.check()

        def command(name: str, rest: Tuning) -> str:
            flags = [*Tuning({"edge": name, **trim}, {}).flags(), *knobs._replace(settings=rest.settings).flags()]
            return command_line("terrain", [top] if base == TRANSPARENT else [top, base], flags + self._library.flags())

        # All tiles have one size, and an entry's own seed and light don't reach its base.
        at_the_top = ("size", "seed", *SHADE_OPTIONS)
        texts = [
            Text("Command", command(self._thing.reference, knobs)),
            self._as_file(tuning, command),
            spec_entry({"material": top, "over": base, **named}, knobs, self._library, at_the_top),
        ]
        cels, frames, timing = CelSheet(), list(download.clip.pictures()), download.clip.timing
        return Shown(
            cels.staged([(cels.add(frames, timing), 0, 0)], timing),
            texts,
            download.name,
            ramps_in(frames, edge.inks, share_palette([edge.inks], edge.see_through, self._game)),
            remarks=self._remarks,
        )

    def download(self, edits: Table, looks: Table) -> Download:
        return self._bake(Tuning.read(edits, self.controls))[1]

    def _bake(self, tuning: Tuning) -> tuple[Asset, Download]:
        options = tuning.over(Table())
        edge = load_asset(self._thing.path, self._inputs, options, self._game, "edge")
        clip = edge_clip(edge, options.read("seed", values.seed, 1), self._game)
        check_live(clip.size, clip.timing.frames)
        limits.check_effort(0, edge.cost(SHOWN.size * clip.timing.frames))
        return edge, Download(picture_name(f"{edge.name}_map", clip.timing, clip.palette), clip)

    def _check_terrain(self, top: str, base: str, tuning: Tuning) -> None:
        """Raises what `pxbake terrain` would."""
        spec = read_spec(ask_for([top], tuning.over(self._library.options), base), self._inputs)
        assemble(spec, self._inputs, Path("terrain.png"))
        for entry in spec.entries:
            if entry.terrain:
                with blamed_on(entry.where):
                    entry.terrain.transition.check_tiles_meet(BLOB47, entry.terrain.seed)


def _wraps(sprite: Asset) -> bool:
    return sprite.stage.beyond[0] == "wrap"


def _stretched_places(cels: CelSheet, frames: list[Picture], sprite: Asset, top: int) -> list[CelAt]:
    """Beside it and under it, as an engine stretches it. With a `top`, it is laid there once more."""
    assert sprite.slice
    width, height = sprite.size
    places = []
    for y, tall in ((top, height), (top + height + _GAP, height + _TALLER)):
        for x, wide in ((0, width), (width + _GAP, width + _WIDER)):
            if x or y:
                stretched = [_stretched(frame, sprite.slice, (wide, tall)) for frame in frames]
                places.append((cels.add(stretched, sprite.timing), x, y))
    return places


def _stretched(picture: Picture, margins: Slice, size: Size) -> Picture:
    def along(own: int, wanted: int, before: int, after: int) -> np.ndarray:
        middle = wanted - before - after
        spread = before + (2 * np.arange(middle) + 1) * (own - before - after) // (2 * middle)
        return np.concatenate([np.arange(before), spread, np.arange(own - after, own)])

    rows = along(picture.size[1], size[1], margins.top, margins.bottom)
    return picture._replace(
        indices=picture.indices[rows][:, along(picture.size[0], size[0], margins.left, margins.right)]
    )
