"""Finds the flags and keys of a spec that change nothing."""

from collections.abc import Iterator, Sequence

from pxbake.asset.asset import Asset
from pxbake.asset.light_maps import LightMaps
from pxbake.read.table import Table
from pxbake.source import Source
from pxbake.spec.declared import Declared
from pxbake.spec.looks import Shown
from pxbake.spec.spec import Entry
from pxbake.terrain.outline import RAGGED_OPTIONS
from pxbake.terrain.ragged import Ragged

_DRAWN = "a recipe that gives `tone` draws its own light"


def unheeded_options(
    options: Table, entries: Sequence[Entry], written: Sequence[Declared], loaded: Sequence[Shown]
) -> Iterator[str]:
    transitions = [entry.terrain.transition for entry in entries if entry.terrain]
    materials = [shown.look.source for shown in loaded if shown.key == "material"]
    reasons = _of_sources([*(shown.look.source for shown in loaded), *transitions])
    if not any(source.timing.moves for source in (*materials, *transitions)):
        reasons["fps"] = "no material moves"
    if not materials:
        reasons |= dict.fromkeys(("frames", "variants"), "at the top of a spec, it reaches only materials")
    if not any(isinstance(source, Ragged) for source in transitions):
        reasons |= dict.fromkeys(RAGGED_OPTIONS, "it shapes a terrain that has no edge, and there is none")
    if not transitions and all(entry.variants == 1 for entry in entries):
        reasons["layout"] = "there is no terrain"
    if "normal" not in LightMaps.read(options).names:
        reasons["green_down"] = "there is no normal map"
    has_spec_file = any(entry.table.where for entry in written)
    if "lock" not in options and not has_spec_file:
        reasons |= dict.fromkeys(("was", "removed"), "there is no lock")
    yield from options.unheeded(reasons)
    for entry, as_written in zip(entries, written, strict=True):
        if any(key in as_written.table for key in ("dither", "emboss", "light", "fps", "loop")):
            sources = [as_written.shown.look.source, *([entry.terrain.transition] if entry.terrain else [])]
            own_reasons = _of_sources(sources)
            if not any(source.timing.moves for source in sources):
                own_reasons |= dict.fromkeys(("fps", "loop"), "nothing moves")
            yield from as_written.table.unheeded(own_reasons)


def _of_sources(sources: Sequence[Source]) -> dict[str, str]:
    """The keys of shading that none of these heeds, and why. Light also shapes sprites and a ragged terrain's rim."""
    if any("dither" in source.heeds for source in sources):
        return {}
    is_lit = any(isinstance(each, Ragged) or (isinstance(each, Asset) and each.kind == "sprite") for each in sources)
    return dict.fromkeys(("dither", "emboss") if is_lit else ("dither", "emboss", "light"), _DRAWN)
