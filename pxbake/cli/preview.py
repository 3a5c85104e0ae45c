"""`pxbake preview`."""

import threading
import webbrowser
from contextlib import suppress

import click

from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.preview.library import Library
from pxbake.preview.server import PreviewServer


@click.command("preview")
@click.argument("name", required=False)
@click.argument("level", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="0 picks a free one. Default: 8765."
)
@click.option("--no-open", is_flag=True, help="Don't open the browser.")
@click.option("--palette", metavar="FILE", help="Show everything in a game's palette.")
@flags.flags(flags.LOOK_UP)
def command(
    name: str | None, level: str | None, port: int, no_open: bool, palette: str | None, materials: tuple[str, ...]
) -> None:
    """Paint levels, walk figures about them, and tune anything, live in the browser.

    NAME is what to start with: a name from `pxbake list`, a file, or a spec; by default the world.toml here. A spec
    brings its levels, and LEVEL is one more. Saving a file redraws the page.

    \b
    Examples:
      pxbake preview
      pxbake preview oak
      pxbake preview world.toml caves.txt
    """
    with PreviewServer(Library(name, materials, palette, level), port) as server, suppress(KeyboardInterrupt):
        say("Ctrl-C stops the preview")
        click.echo(server.url)
        if not no_open:
            # Opening may wait for the browser, which waits for the page.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
