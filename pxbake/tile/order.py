"""One material's tile as `pxbake tile`, `pxbake.bake` and the preview ask for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.color.shared import SharedPalette, share_palette
from pxbake.errors import located
from pxbake.field.grid import Take
from pxbake.picture import Clip, Indices, Picture, as_colors, index_type, recolor
from pxbake.read import values
from pxbake.read.inputs import Inputs, Name
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.tile.asset import Material, check_settings_apply, load_material
from pxbake.tile.bands import BAND_PIXELS, bake_tiles, effort
from pxbake.tile.maps import Maps, map_palette
from pxbake.tile.variants import sameness_warning
from pxbake.timing import Timing
from pxbake.workers import Workers

_BANDS_AT_ONCE = 4
_LARGEST_COMPARED = 128 * 128


class TileOrder(NamedTuple):
    material: Material
    palette: SharedPalette
    take: Take
    frames: int
    scale: int
    repeat: int
    maps: Maps

    @property
    def pixels(self) -> int:
        width, height = self.material.size
        return width * height * (self.scale * self.repeat) ** 2 * self.frames * (1 + len(self.maps.names))

    @property
    def work(self) -> int:
        return effort(self.material, self.frames) * (1 + len(self.maps.names))

    def clip(self, workers: Workers, map_name: str | None = None) -> Clip:
        """The colours, or one of the maps."""
        material = self.material
        at_once = max(1, _BANDS_AT_ONCE * BAND_PIXELS // (material.size[0] * material.size[1]))

        def frames() -> Iterator[Indices]:
            for first in range(0, self.frames, at_once):
                takes = [self.take._replace(frame=frame) for frame in range(first, min(first + at_once, self.frames))]
                baked = bake_tiles(material, takes, workers, [map_name] if map_name else [])
                yield from (
                    self.maps.indices(map_name, baked) if map_name else recolor(baked.steps, places(self.palette, 0))
                )

        colors = map_palette(map_name) if map_name else as_colors(self.palette.colors)
        clip = Clip(
            material.size,
            colors,
            None if map_name else self.palette.transparent,
            Timing(self.frames, material.fps),
            frames,
        )
        return clip.enlarged(self.scale, self.repeat)

    def warnings(self) -> list[str]:
        """That its variant is much like the plain tile. A large tile has room to differ, and isn't baked twice."""
        if not self.take.variant or self.material.size[0] * self.material.size[1] > _LARGEST_COMPARED:
            return []
        takes = [self.take._replace(variant=0), self.take]
        return sameness_warning(self.material, takes, bake_tiles(self.material, takes, Workers(1)).steps)

    def still(self, workers: Workers) -> Picture:
        return next(self.clip(workers).pictures())


def places(palette: SharedPalette, picture: int) -> Indices:
    """The palette index of each of a material's steps, the clear one too."""
    clear = [] if palette.transparent is None else [palette.transparent]
    return np.array(palette.places[picture] + clear, index_type(len(palette.colors)))


def order_tiles(names: Sequence[Name], options: Table, inputs: Inputs, animated: bool = False) -> list[TileOrder]:
    """Read and check everything; bake nothing yet. `animated` asks for frames even where `options` doesn't."""
    game = read_palette(options, inputs)
    paths = [inputs.find(name, "material") for name in names]
    take = Take(options.read("seed", values.seed, 1), options.read("variant", values.whole(0, 2**32 - 1), 0))
    scale, repeat = (options.read(key, values.multiplier, 1) for key in ("scale", "repeat"))
    orders = []
    for path in paths:
        material = load_material(path, inputs, options, game)
        frames = material.frames if animated or "frames" in options else 1
        if frames > 1:
            material.check_moves()
        with located(material.name):
            width, height = (side * scale * repeat for side in material.size)
            limits.check_image((width, height), hint="lower --size, --scale or --repeat")
            palette = share_palette([material.inks], material.see_through, game)
        orders.append(TileOrder(material, palette, take, frames, scale, repeat, Maps.read(options)))
    check_settings_apply(options.table("set"), paths, inputs)
    limits.check_effort(sum(order.pixels for order in orders), sum(order.work for order in orders))
    return orders
