"""From a figure's file, and what is asked of it, to a `Figure`."""

from collections.abc import Mapping
from pathlib import Path

from pxbake import limits
from pxbake.asset.knobs import settings_of
from pxbake.asset.shade import Shading
from pxbake.asset.sprite import anchor_point, read_zoom, zoomed
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, quote, suggest
from pxbake.figure.actions import Action
from pxbake.figure.figure import Figure
from pxbake.figure.pose import Camera
from pxbake.figure.shots import FACINGS, HEADINGS, TILT, Motion
from pxbake.figure.wardrobe import Wardrobe
from pxbake.picture import Size
from pxbake.projection import SQUARE, Projection
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Located, Table
from pxbake.recipe.parse import parse

_SIZE = (32, 32)
_PORTRAIT_SIZE, _PORTRAIT_ZOOM, _PORTRAIT_HEADING, _PORTRAIT_TILT = (48, 48), 3, 18, 0.12


def load_figure(
    path: Path, inputs: Inputs, options: Table, palette: GamePalette | None = None, projection: Projection = SQUARE
) -> Figure:
    """Of `options`, this heeds `actions`, `facings`, `facing`, `portrait`, `set`, `size`, `zoom`, `light` and `fps`.

    `set` may name more than it has.
    """
    wardrobe = Wardrobe(path, inputs, settings_of(options), palette)
    table = wardrobe.body.table
    portrait = table.table("portrait").allow("at", "size", "zoom", "turn", "hides")
    is_portrait = options.read("portrait", values.switch, False)
    own = portrait.read("size", values.size, _PORTRAIT_SIZE) if is_portrait else table.read("size", values.size, _SIZE)
    size, zoom = _size_and_zoom(own, options, path)
    if is_portrait:
        headings = {"": portrait.read("turn", values.number(-180, 180), _PORTRAIT_HEADING)}
        camera = Camera(_PORTRAIT_TILT, zoom * portrait.read("zoom", values.number(0.25, 16), _PORTRAIT_ZOOM), False)
        anchor = size[0] // 2, size[1]
    else:
        count = options.read("facings", _facings, 4)
        names = projection.ways if count == 4 else FACINGS[count]
        headings = {name: HEADINGS[name] for name in names}
        if "facing" in options:
            facing = options.require("facing", values.choice(headings if "facings" in options else HEADINGS))
            headings = {facing: HEADINGS[facing]}
        camera = Camera(0 if count == 2 else TILT, zoom, table.read("flips", values.switch, False))
        anchor = zoomed(table.read("anchor", anchor_point, (own[0] // 2, own[1] - own[1] // 5)), zoom)
    actions = _chosen(wardrobe.moods if is_portrait else wardrobe.actions, options, "mood" if is_portrait else "action")
    runs = tuple(
        Motion(name, facing, heading, action.timing._replace(fps=options.read("fps", values.fps, action.timing.fps)))
        for name, action in actions.items()
        for facing, heading in headings.items()
    )
    _check_runs(runs, path)
    return Figure(
        size=size,
        inks=wardrobe.inks,
        runs=runs,
        camera=camera,
        lit_from=Shading().overridden(options.only("light")).light,
        stands_at=anchor,
        footprint=zoomed(table.read("footprint", values.size, (max(2, own[0] // 4), max(2, own[0] // 8))), zoom),
        written=wardrobe.written,
        wardrobe=wardrobe,
        focus=parse(portrait.get("at", Located("head", portrait.where))) if is_portrait else None,
    )


def _facings(written: object) -> int:
    if (count := values.whole()(written)) not in FACINGS:
        raise PxbakeError(f"a figure has 2, 4 or 8 facings, not {quote(count)}")
    return count


def _size_and_zoom(own: Size, options: Table, path: Path) -> tuple[Size, float]:
    """A figure keeps its proportions, so the size that is asked for is a width."""
    asked = options.read("size", values.size, (max(1, zoomed(own, read_zoom(options))[0]),) * 2)
    zoom, where = asked[0] / own[0], options["size"].where if "size" in options else str(path)
    size = asked[0], max(1, zoomed(own, zoom)[1])
    if asked[1] not in (asked[0], size[1]):
        raise PxbakeError(
            f"{path.stem} is {own[0]} x {own[1]} pixels, and can't be stretched to {asked[0]} x {asked[1]}",
            where=where,
            hint=f"give its width alone: {asked[0]}",
        )
    if max(size) > limits.FIGURE_SIDE:
        raise PxbakeError(
            f"the figure would be {size[0]:,} x {size[1]:,} pixels; the limit is {limits.FIGURE_SIDE:,} a side",
            where=where,
            hint="--scale makes its pixels larger",
        )
    return size, zoom


def _chosen(actions: Mapping[str, Action], options: Table, noun: str) -> Mapping[str, Action]:
    """In the order asked for, since a level shows the first."""

    def known(written: object) -> dict[str, Action]:
        words = written if isinstance(written, list | tuple) else values.text(written).replace(",", " ").split()
        names = [values.text(word).strip().lower() for word in words]
        for name in names or [""]:
            if name not in actions:
                raise PxbakeError(f"it has no {noun} {quote(name)}", hint=suggest(name, actions))
        return {name: actions[name] for name in names}

    return options.read("actions", known, actions)


def _check_runs(runs: tuple[Motion, ...], path: Path) -> None:
    if (cels := sum(run.timing.frames for run in runs)) > limits.FIGURE_CELS:
        raise PxbakeError(
            f"its actions and facings come to {cels:,} cels; the limit is {limits.FIGURE_CELS:,}",
            where=str(path),
            hint="ask for fewer actions or facings, or give them fewer frames",
        )
    named: dict[str, Motion] = {}
    for run in runs:
        if (other := named.setdefault(run.name, run)) is not run:
            raise PxbakeError(
                f"the actions {other.action!r} and {run.action!r} would both have an animation {run.name!r}",
                where=str(path),
                hint="rename one of them",
            )
