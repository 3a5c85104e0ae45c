"""Adds a font to a plan: its sheet of glyphs, and the files that describe it."""

from collections.abc import Callable
from functools import cache

from pxbake import limits
from pxbake.codec.png import write_png
from pxbake.disk.plan import Output, Plan
from pxbake.export.bmfont import font_outputs
from pxbake.font.font import Font
from pxbake.picture import Picture, enlarge, scaled
from pxbake.write.destination import Destination


def plan_font(plan: Plan, to: Destination, font: Font, scale: int, sheet: Callable[[], Picture]) -> None:
    """`sheet` gives the font's picture at its own size."""
    limits.check_image(scaled(font.size, scale), hint="lower --scale")
    picture = plan_picture(plan, to, scale, sheet)
    plan.outputs += font_outputs(to.path, font, scale, picture)


def plan_picture(plan: Plan, to: Destination, scale: int, bake: Callable[[], Picture]) -> Callable[[], Picture]:
    """Gives what bakes the enlarged picture."""

    @cache
    def enlarged() -> Picture:
        picture = bake()
        return picture._replace(indices=enlarge(picture.indices, scale))

    plan.outputs.append(Output(to.path, lambda file: write_png(file, enlarged()), to.spelled))
    return enlarged
