"""`pxbake.bake`."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

from pxbake.asset.standalone import Standalone, load_standalones
from pxbake.errors import PxbakeError
from pxbake.picture import Picture
from pxbake.read import values
from pxbake.read.inputs import Inputs, Name
from pxbake.read.table import Table
from pxbake.workers import Workers


def bake(
    material: Name,
    size: int | str | tuple[int, int] | None = None,
    seed: int = 1,
    *,
    variant: int = 0,
    frame: int = 0,
    dither: str | None = None,
    emboss: float | None = None,
    light: str | None = None,
    set: Mapping[str, float | str] | None = None,
    palette: Name | None = None,
    transparent_index: int | None = None,
    scale: int = 1,
    repeat: int = 1,
    projection: str | None = None,
    side: str | None = None,
    side_height: int | None = None,
    overhang: int | None = None,
    flip: bool | None = None,
    drop_shadow: float | None = None,
    halo: str | Mapping[str, object] | None = None,
    action: str | None = None,
    facing: str | None = None,
    facings: int | None = None,
    portrait: bool | None = None,
    materials: Name | Iterable[Name] = (),
    jobs: int | None = None,
) -> Picture:
    """Bake a material, a sprite or a figure, named or given by its path, as `pxbake tile`, `sprite` and `figure` do.

    Where several have the name, the material wins, and "sprites/NAME" or "figures/NAME" is another. The keywords are
    the flags of these names. `frame` picks one of an animation, and `action` and `facing` one of a figure's animations.
    What is left as `None` comes from the file.
    Raises `PxbakeError` for any bad input.
    """
    options = Table.of(
        {
            "size": size,
            "seed": seed,
            "variant": variant,
            "frame": frame,
            "dither": dither,
            "emboss": emboss,
            "light": light,
            "set": set,
            "palette": palette,
            "transparent_index": transparent_index,
            "scale": scale,
            "repeat": repeat,
            "projection": projection,
            "side": side,
            "side_height": side_height,
            "overhang": overhang,
            "flip": flip,
            "drop_shadow": drop_shadow,
            "halo": halo,
            "action": action,
            "facing": facing,
            "facings": facings,
            "portrait": portrait,
            "jobs": jobs,
        }
    )
    folders = [materials] if isinstance(materials, str | PathLike) else materials
    inputs = Inputs(folders)
    standalone = _load(material, options, inputs)
    frame = options.read("frame", values.whole(0, standalone.source.timing.frames - 1), 0)
    return standalone.still(Workers(options.read("jobs", values.jobs, None)), frame)


def _load(name: Name, options: Table, inputs: Inputs) -> Standalone[Any]:
    kind = inputs.find_any(name)[0]
    if kind == "figure":
        from pxbake.figure.standalone import load_figures

        actions = {"actions": options["action"]} if "action" in options else {}
        return load_figures([name], Table({**options, **actions}), inputs)[0]
    if kind == "gear":
        raise PxbakeError(
            f"{name} is gear, which a figure wears", hint='for example: bake("person", set={"hat": "helm"})'
        )
    options.refuse(("action", "facing", "facings", "portrait"), f"this is for a figure, and {name} is none")
    return load_standalones([name], options, inputs, kind="sprite" if kind == "sprite" else "material")[0]
