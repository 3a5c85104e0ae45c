"""Bakes a batch of a material's or a sprite's cels, a band at a time."""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from pxbake import limits
from pxbake.asset.coats import MASKS, Painting, laid, paint
from pxbake.field.grid import Grid, Take
from pxbake.field.hashing import variant_seed
from pxbake.recipe.run import Run
from pxbake.source import Cels
from pxbake.workers import Workers

# One thread is quickest on bands of this size. Several want them larger, to spend less time waiting for Python.
BAND_PIXELS = 2**18
# A recipe that holds many fields at once gets smaller bands.
FIELD_PIXELS_A_BAND = 2**24
# numpy copies a broadcast operand into its buffer wherever rows are shorter than that, which doubles the cost.
_UFUNC_BUFFER = 512
_HEAP_BYTES = 30 * 2**20


def bake_tiles(
    asset: Painting,
    takes: Sequence[Take],
    workers: Workers,
    extras: Collection[str] = (),
    band_pixels: int | None = None,
) -> Cels:
    width, height = asset.size
    is_sprite = asset.kind == "sprite"
    if is_sprite:
        takes = as_other_seeds(takes)
    baked = blank_for(asset, (len(takes), height, width), extras)
    run = run_for(asset, baked)
    if is_sprite:
        limits.check_fields(run.most_fields, width * height, asset.name)
    timing, of_fills = asset.timing, takes
    tiled = {
        fill: fill.bake_within(asset.size, takes, timing, workers, extras) for fill in asset.fills if not fill.home
    }
    if asset.clock != asset.timing:
        takes = [take._replace(frame=asset.clock.frame_at(*timing.moment(take.frame))) for take in takes]

    _keep_freed_memory()
    is_shared = workers.jobs > 1 and baked.shades.size >= 2 * BAND_PIXELS * workers.jobs
    band_pixels = band_pixels or BAND_PIXELS * (2 if is_shared else 1)
    band_pixels = min(band_pixels, FIELD_PIXELS_A_BAND // run.most_fields)
    # The rows that a band needs above and below its own. Light looks one further.
    halo = asset.program.halo + _is_embossed(asset)
    rows = max(band_pixels // width, 4 * halo, 1)
    if rows + 2 * halo >= height or is_sprite:
        # A whole tile wraps by itself.
        rows, halo = height, 0
    # depth() and run() pad each cel with what they look at, which may be far more than a tiny cel.
    # A sprite in a layer may be far larger than its host, too.
    nested = (fill.source.size[0] * fill.source.size[1] for fill in asset.fills if fill.home)
    batch = max(1, band_pixels // max(width * height, asset.program.halo**2, *nested))
    cost_a_row = asset.own_cost(1) // height

    def bake_band(task: tuple[int, int]) -> int:
        first, top = task
        cels, bottom = slice(first, first + batch), min(top + rows, height)
        grid = Grid.of(asset.size, takes[cels], asset.clock.frames, range(top - halo, bottom + halo), asset.stage)
        shown = slice(halo, grid.rows - halo)
        wanted = baked.pick(cels)
        with np.errstate():  # Leaving it puts the buffer size back.
            np.setbufsize(_UFUNC_BUFFER)
            outputs = run(grid, shown)
            under = [
                fill.bake(of_fills[cels], timing, Workers(1, workers.advance), extras)
                if fill.home
                else laid(tiled[fill].pick(cels), grid.y.ravel(), grid.x.ravel())
                for fill in asset.fills
            ]
            painted = paint(asset, outputs, under, grid, wanted)
        painted.write_into(wanted, slice(top, bottom), shown)
        for mask, output in MASKS.items():
            if output in outputs and (pixels := getattr(wanted, mask)) is not None:
                pixels[:] = outputs[output] >= 0.5
        return len(wanted.shades) * (bottom - top) * cost_a_row

    if is_sprite and run.most_fields * width * height * workers.jobs > limits.FIELD_PIXELS:
        workers = Workers(1, workers.advance)
    workers.run(bake_band, [(first, top) for first in range(0, len(takes), batch) for top in range(0, height, rows)])
    if is_sprite and baked.height is not None:
        baked.height[baked.shades == asset.clear] = 0
        framed = Grid.of(asset.size, takes, stage=asset.stage).padded(baked.height, 1, 1)
        return baked._replace(framed_height=framed)
    return baked


def blank_for(asset: Painting, shape: tuple[int, ...], extras: Collection[str]) -> Cels:
    """They have a mask only if it is asked for and the recipe gives it."""
    solid, casts = (
        np.zeros(shape, bool) if mask in extras and output in asset.program.outputs else None
        for mask, output in MASKS.items()
    )
    return Cels.blank(shape, asset.clear, extras)._replace(solid=solid, casts=casts)


def run_for(asset: Painting, wanted: Cels) -> Run:
    """Only the outputs that these cels need."""
    unwanted = {
        "glow": wanted.glow is None,
        "height": wanted.height is None and not _is_embossed(asset),
        MASKS["solid"]: wanted.solid is None,
        MASKS["casts"]: wanted.casts is None,
    }
    return asset.run_of(tuple(name for name in asset.program.outputs if not unwanted.get(name)))


def _is_embossed(asset: Painting) -> bool:
    return bool(asset.shade.emboss) and any(coat.is_shaded for coat in asset.coats)


def as_other_seeds(takes: Sequence[Take]) -> list[Take]:
    """A sprite's or a flame's variants needn't meet, so each is simply another seed."""
    seeds = np.broadcast_to(variant_seed(Grid.of((1, 1), takes)).ravel(), len(takes)).tolist()
    return [Take(seed, 0, take.frame, dealt=take.variant) for seed, take in zip(seeds, takes, strict=True)]


@cache
def _keep_freed_memory() -> None:
    """glibc hands freed memory back to the system, and the page faults of each new band then cost a third of a bake.

    Once it has seen a block this large freed, it keeps twice as much. The block is never touched, so it is free.
    """
    np.empty(_HEAP_BYTES, np.uint8)
