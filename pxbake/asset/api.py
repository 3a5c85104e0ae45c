"""`pxbake.bake`."""

from collections.abc import Iterable, Mapping
from os import PathLike

from pxbake.asset.standalone import load_standalones
from pxbake.picture import Picture
from pxbake.read import values
from pxbake.read.inputs import Inputs, Kind, Name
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
    materials: Name | Iterable[Name] = (),
    jobs: int | None = None,
) -> Picture:
    """Bake a material or a sprite, named or given by its path, as `pxbake tile` and `pxbake sprite` do.

    Where both have the name, the material wins, and "sprites/NAME" is the other. The keywords are the flags of these
    names, and `frame` picks one of an animation. What is left as `None` comes from the file.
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
            "jobs": jobs,
        }
    )
    folders = [materials] if isinstance(materials, str | PathLike) else materials
    inputs = Inputs(folders)
    kind: Kind = "sprite" if inputs.find_any(material)[0] == "sprite" else "material"
    (standalone,) = load_standalones([material], options, inputs, kind=kind)
    frame = options.read("frame", values.whole(0, standalone.source.timing.frames - 1), 0)
    return standalone.still(Workers(options.read("jobs", values.jobs, None)), frame)
