"""`pxbake font`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.errors import PxbakeError, located
from pxbake.export.bmfont import ENDINGS
from pxbake.font.load import load_font
from pxbake.font.text import colored, typeset
from pxbake.read import values
from pxbake.read.palette import read_palette
from pxbake.write.font import plan_font, plan_picture


@click.command("font")
@click.argument("names", metavar="FONT...", nargs=-1, required=True)
@flags.flags(
    flags.output("x.png, x.fnt or x.xml, for all three; or a folder/. Default: FONT.png here."),
    [click.option("--text", metavar="TEXT", help="Write only a picture of this text. Default name: FONT_text.png.")],
    flags.named("set", "palette", "transparent-index", "scale"),
    flags.RUN,
)
def command(names: tuple[str, ...], **given: Any) -> None:
    """Bake bitmap fonts: a picture, and BMFont as .fnt and .xml.

    A FONT is a name from `pxbake list fonts`, or the path of a TOML file.

    \b
    Examples:
      pxbake font dialog small -o art/
      pxbake font dialog --set outline=1 -o hud.fnt
      pxbake font title --text "Game Over" --scale 4 -o game_over.png
    """
    if given["output"] and Path(given["output"]).suffix.lower() in ENDINGS:
        return _bake(names, given | {"output": str(Path(given["output"]).with_suffix(".png"))}, is_spelled=False)
    _bake(names, given, is_spelled=True)


def _bake(names: tuple[str, ...], given: dict[str, Any], is_spelled: bool) -> None:
    session = Session(given)
    plan, options, inputs = session.plan, session.options, session.inputs
    to = session.destination if is_spelled else session.destination._replace(spelled=False)
    if to.is_animation:
        raise PxbakeError(f"a font is one PNG, so it can't be {to.path}", hint="end the name in .png, .fnt or .xml")
    if len(names) > 1 and to.form != "folder":
        raise PxbakeError(f"{len(names)} fonts can't all be written to {to.path}", hint="give -o a folder, ending in /")
    game, scale = read_palette(options, inputs), options.read("scale", values.multiplier, 1)
    for name in names:
        font = load_font(inputs.find(name, "font"), inputs, options, game)
        if "text" in options:
            own = to.file_for(f"{font.name}_text", "png")
            _refuse_a_font(own.path)
            with located("--text"):
                shades = typeset(font, given["text"], scale)
            plan_picture(plan, own, scale, partial(colored, font, shades, game))
        else:
            plan_font(plan, to.file_for(font.name, "png"), font, scale, partial(colored, font, font.sheet, game))
    session.finish()


def _refuse_a_font(picture: Path) -> None:
    if picture.with_suffix(".fnt").is_file():
        raise PxbakeError(
            f"{picture} holds the glyphs of {picture.with_suffix('.fnt')}", hint="give the text another name with -o"
        )
