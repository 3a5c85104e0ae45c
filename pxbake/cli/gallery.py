"""Pictures in a terminal, two pixels to a character."""

from collections.abc import Sequence

from rich.color import Color
from rich.console import Console
from rich.style import Style
from rich.table import Table
from rich.text import Text

from pxbake.picture import Picture, rgba_table

_CARD_WIDTH = 50
# A terminal has no alpha.
_FAINTEST_SHOWN = 64


def show_gallery(title: str, cards: Sequence[tuple[Picture | None, list[str]]]) -> None:
    """Each card is a picture and its lines: a name, a description and the knobs."""
    console = Console()
    can_draw = console.color_system is not None and not console.no_color
    across = max(1, console.width // _CARD_WIDTH)
    grid = Table.grid(padding=(1, 2, 0, 0), expand=True)
    for _ in range(across):
        grid.add_column(no_wrap=True)
        grid.add_column(ratio=1)
    cells = []
    for picture, (name, about, knobs) in cards:
        cells.append(_blocks(picture, console.options.ascii_only) if picture and can_draw else Text())
        cells.append(Text.assemble((name, "bold"), "\n", about, "\n", (knobs, "dim")))
    for first in range(0, len(cells), 2 * across):
        grid.add_row(*cells[first : first + 2 * across])
    console.print(Text(title.capitalize(), "bold underline"), "", grid, "", sep="\n")


def _blocks(picture: Picture, ascii_only: bool) -> Text:
    colors = [
        Color.from_rgb(*rgb) if alpha >= _FAINTEST_SHOWN else None
        for *rgb, alpha in rgba_table(picture.palette, picture.transparent).tolist()
    ]
    rows = picture.indices.tolist()
    lines = []
    for upper, lower in zip(rows[::2], rows[1::2], strict=False):
        line = Text()
        for top, bottom in ((colors[one], colors[other]) for one, other in zip(upper, lower, strict=True)):
            if ascii_only or not (top or bottom):
                line.append(" ", Style(bgcolor=top))
            else:
                line.append("▀" if top else "▄", Style(color=top or bottom, bgcolor=top and bottom))
        lines.append(line)
    return Text("\n").join(lines)
