"""What tells one of an entry's tiles from the others."""

from functools import cache
from typing import NamedTuple

from pxbake.layout import SLOPES, Layout, Part, in_every_form

# A solid ground's twins are walkable. An open one's are of its rim, and collide where a solid ground shows past it.
WALKABLE, RIM = TWINS = ("walkable", "rim")


@cache
def _parts_of(layout: Layout) -> dict[str, Part]:
    slopes = (Part(layout, slope=slope) for slopes in SLOPES.values() for slope in in_every_form(slopes))
    return {part.name: part for part in (Part(layout), *(Part(layout, mask) for mask in layout.masks), *slopes)}


class TileKey(NamedTuple):
    part: Part | None = None
    variant: int = 0
    mirrored: bool = False
    animation: str = ""
    # One of `TWINS`, if it is one.
    twin: str = ""

    @classmethod
    def parse(cls, ending: str, layout: Layout | None) -> "TileKey | None":
        """From the end of a tile's name: `v2`, `m5` or `m15_v2`. Only a terrain has a layout."""
        name, _, last = ending.rpartition("_")
        variant = int(last[1:]) if last[:1] == "v" and last[1:].isdecimal() and len(last) <= 10 else 0
        key = cls(_parts_of(layout).get(name if variant else ending) if layout else None, variant)
        return key if key.name("x") == f"x_{ending}" and bool(key.part) == bool(layout) else None

    def name(self, entry: str) -> str:
        """That of the tile: `stone`, `grass-dirt_m15_v2` or `person_v1_mirrored_walk_down`."""
        part, variant, mirrored, animation, twin = self
        words = (
            entry,
            part and part.name,
            variant and f"v{variant}",
            mirrored and "mirrored",
            animation,
            twin and "twin",
        )
        return "_".join([word for word in words if word])
