"""One tile, sprite or figure, as the commands, `pxbake.bake` and the preview ask for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.bands import BAND_PIXELS
from pxbake.asset.blocks import check_side_keys, read_projection, read_side, refuse_sides_of_prop, shaded_for
from pxbake.asset.diamond import Diamond, room_for
from pxbake.asset.knobs import addressed_to, check_settings_apply, settings_of
from pxbake.asset.light_maps import LightMaps, map_palette
from pxbake.asset.load import TRANSPARENT, load_asset
from pxbake.color.rgb import GamePalette
from pxbake.color.shared import SharedPalette, share_palette
from pxbake.errors import located
from pxbake.field.grid import Take
from pxbake.picture import Animation, Clip, Indices, Picture, as_colors, recolor
from pxbake.projection import ISOMETRIC, SQUARE
from pxbake.read import values
from pxbake.read.inputs import Inputs, Name
from pxbake.read.kinds import Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Located, Table
from pxbake.source import Look, Source, palette_indices
from pxbake.timing import STILL, Timing
from pxbake.workers import Workers

_BANDS_AT_ONCE = 4
_LARGEST_COMPARED = 128 * 128
_MOST_WORK_COMPARED = 2**26


class Named(Source, Protocol):
    @property
    def name(self) -> str: ...

    @property
    def kind(self) -> Kind: ...


Subject = TypeVar("Subject", bound=Named)


class Standalone(NamedTuple, Generic[Subject]):
    asset: Subject
    # What is baked: the asset, projected, flipped or lit as asked.
    source: Source
    palette: SharedPalette
    take: Take
    # Of all that is written: where there are named animations, of one after another.
    timing: Timing
    scale: int
    repeat: int
    maps: LightMaps

    @property
    def pixels(self) -> int:
        width, height = self.source.size
        return width * height * (self.scale * self.repeat) ** 2 * self.timing.frames * (1 + len(self.maps.names))

    @property
    def work(self) -> int:
        return self.source.cost(self.timing.frames) * (1 + len(self.maps.names))

    def clip(self, workers: Workers, map_name: str | None = None, warnings: list[str] | None = None) -> Clip:
        """The colours, or one of the maps. What is amiss in a named animation joins `warnings` as it is baked."""
        source = self.source
        named = {} if self.take.animation else source.animations
        runs = {
            name: [self.take._replace(animation=name, frame=self.take.frame + frame) for frame in range(timing.frames)]
            for name, timing in (named or {self.take.animation: self.timing}).items()
        }
        every_take = [take for takes in runs.values() for take in takes]
        at_once = max(1, _BANDS_AT_ONCE * BAND_PIXELS // (source.size[0] * source.size[1]))

        def frames() -> Iterator[Indices]:
            for first in range(0, len(every_take), at_once):
                takes = every_take[first : first + at_once]
                if map_name:
                    yield from self.maps.indices(map_name, source.bake(takes, workers, [map_name]))
                    continue
                shades = source.bake(takes, workers).shades
                if named and warnings is not None:
                    warnings.extend(source.warnings(takes, shades))
                yield from recolor(shades, palette_indices(self.palette, 0))

        colors = map_palette(map_name) if map_name else as_colors(self.palette.colors)
        anchor = None if self.asset.kind == "material" else source.anchor
        clip = Clip(
            source.size, colors, None if map_name else self.palette.transparent, self.timing, frames, anchor=anchor
        )
        animations = [Animation(name, named[name], [*map(source.points, runs[name])]) for name in named]
        clip = clip._replace(slice=source.slice if self.repeat == 1 else None, animations=animations)
        return clip.enlarged(self.scale, self.repeat)

    def warnings(self) -> list[str]:
        """That its variant is much like the plain tile. A large tile has room to differ, and isn't baked twice."""
        if not self.take.variant or self.asset.size[0] * self.asset.size[1] > _LARGEST_COMPARED:
            return []
        takes = [self.take._replace(variant=0), self.take]
        return self.asset.warnings(takes, self.asset.bake(takes, Workers(1)).shades)

    def has_lit_shapes(self) -> bool:
        """Whether a sprite's recipe heeds where the light is. A large one isn't baked twice to find out."""
        asset = self.asset
        if not isinstance(asset, Asset) or asset.kind != "sprite":
            return False
        if self.work > _MOST_WORK_COMPARED or self.source.bare is not self.source:
            return True
        right, down = asset.stage.light
        turned = replace(asset, stage=asset.stage._replace(light=(-right, -down)))
        takes = [self.take._replace(frame=frame) for frame in range(self.timing.frames)]
        return bool((asset.bake(takes, Workers(1)).shades != turned.bake(takes, Workers(1)).shades).any())

    def still(self, workers: Workers, frame: int = 0) -> Picture:
        """Of its first animation, if it has several."""
        take = self.take._replace(frame=frame, animation=next(iter(self.source.animations), ""))
        alone = self._replace(take=take, timing=STILL)
        return next(alone.clip(workers).pictures())


def load_standalones(
    names: Sequence[Name],
    options: Table,
    inputs: Inputs,
    animated: bool = False,
    kind: Kind = "material",
    as_sheet: bool = False,
) -> list[Standalone[Asset]]:
    """Read and check everything; bake nothing yet. `animated` asks for frames even where `options` doesn't.

    `as_sheet` asks for the frames of those that move, and lets the others be stills.
    """
    game = read_palette(options, inputs)
    paths = [inputs.find(name, kind) for name in names]
    seed, repeat = options.read("seed", values.seed, 1), options.read("repeat", values.multiplier, 1)
    projection = read_projection(options)
    if kind == "sprite":
        refuse_sides_of_prop(options)
        projection = SQUARE
    check_side_keys(options, projection, "side" in options)
    shaded = shaded_for(projection, options)
    standalones = []
    for path in paths:
        asset = load_asset(path, inputs, shaded, game, kind)
        source: Source = asset
        if projection.has_depth:
            source = _diamond(asset, shaded, inputs, game, seed, repeat)
        if kind == "sprite":
            source = as_prop(asset, options)
        timing = _timing(asset, source, animated or "frames" in options or (as_sheet and source.timing.moves))
        standalones.append(standalone_of(asset, source, timing, options, game, is_repeated=projection.has_depth))
    check_together(standalones, options)
    return standalones


def standalone_of(
    asset: Subject, source: Source, timing: Timing, options: Table, game: GamePalette | None, is_repeated: bool = False
) -> Standalone[Subject]:
    take = Take(options.read("seed", values.seed, 1), options.read("variant", values.whole(0, 2**32 - 1), 0))
    scale = options.read("scale", values.multiplier, 1)
    repeat = 1 if is_repeated else options.read("repeat", values.multiplier, 1)
    with located(asset.name):
        width, height = (side * scale * repeat for side in source.size)
        limits.check_image((width, height), hint="lower --size, --scale or --repeat")
        palette = share_palette([source.inks], source.see_through, game)
    return Standalone(asset, source, palette, take, timing, scale, repeat, LightMaps.read(options))


def check_together(standalones: Sequence[Standalone[Any]], options: Table) -> None:
    check_settings_apply(settings_of(options), (name for standalone in standalones for name in standalone.source.knobs))
    limits.check_effort(
        sum(standalone.pixels for standalone in standalones), sum(standalone.work for standalone in standalones)
    )


def as_prop(sprite: Source, options: Table) -> Source:
    if not options.only("flip", "drop_shadow", "halo", "halo_radius"):
        return sprite
    # Imported only when asked for, for a quick start.
    from pxbake.asset.lit import with_light
    from pxbake.asset.wrapped import Flipped

    source = Flipped(sprite) if options.read("flip", values.switch, False) else sprite
    return with_light(source, options, read_projection(options))


def _diamond(asset: Asset, options: Table, inputs: Inputs, game: GamePalette | None, seed: int, repeat: int) -> Diamond:
    """Repeats are laid before they are projected, so that they make one large diamond."""
    with located(options["size"].where if "size" in options else asset.name):
        ISOMETRIC.grid(asset.size)
    if options.read("side", values.text, TRANSPARENT).lower() == TRANSPARENT:
        return Diamond(asset, repeat=repeat)
    path = inputs.find_written(options["side"], "material")
    own = {"size": Located(asset.size, ""), "set": Located(addressed_to(settings_of(options), "side"), "set")}
    if path == asset.about.path:
        own["set"] = Located(settings_of(options).overridden(own["set"].value), "set")
    side = read_side(options, Look(load_asset(path, inputs, Table({**options, **own}), game), seed), asset)
    return Diamond(asset, room_for([side]), (side,), repeat)


def _timing(asset: Asset, source: Source, animated: bool) -> Timing:
    """A material is a still unless frames are asked for. A sprite that moves is all of its frames."""
    if animated and asset.about.animation.moves and not source.timing.moves:
        asset.check_moves()
    if source.timing.moves and (animated or asset.kind == "sprite"):
        return source.timing
    return asset.about.animation._replace(frames=1)
