"""The pictures of the preview, taken in Chromium."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from playwright.sync_api import Page

_PXBAKE = [sys.executable, "-m", "pxbake"]
_WINDOW = {"width": 1280, "height": 760}
_HAS_SETTLED = """() => document.body.ariaBusy === "false" && [...document.querySelectorAll("#shelf .swatch")].every(
  (swatch) => swatch.firstChild || swatch.getBoundingClientRect().top > innerHeight - 8
    || swatch.getBoundingClientRect().bottom < 80)"""


def _knight(page: "Page") -> None:
    page.click("#shelf [data-id='figures/person']")
    page.select_option("#backdrop", "lawn")
    for slot, gear in (("hat", "helm"), ("held", "axe"), ("shirt", "red")):
        page.select_option(f"#control-{slot}", gear)


def _village(page: "Page") -> None:
    page.click("#fold")
    page.click("#zoom-in")
    page.click("#brushes [value=T] + span")
    page.mouse.move(765, 335)


# Each picture's path under docs/, and what is done on the page before it is taken.
SCREENSHOTS: dict[str, Callable[["Page"], None]] = {"images/preview.png": _knight, "images/preview-world.png": _village}


def take_all(docs: Path) -> None:
    """In the current folder, which should be empty."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    if not chromium:
        return print("chromium is not installed, so the preview's screenshots stay as they are")
    subprocess.run([*_PXBAKE, "init", "village", "."], check=True, capture_output=True)
    command = [*_PXBAKE, "preview", "world.toml", "--port", "0", "--no-open"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            url, browser = server.stdout.readline().strip(), playwright.chromium.launch(executable_path=chromium)
            for name, prepare in SCREENSHOTS.items():
                page = browser.new_page(viewport=_WINDOW)
                page.goto(url)
                page.wait_for_function(_HAS_SETTLED)
                prepare(page)
                page.wait_for_function(_HAS_SETTLED)
                page.screenshot(path="shot.png")
                page.close()
                with Image.open("shot.png") as shot:
                    shot.convert("RGB").save(docs / name, optimize=True)
        finally:
            server.terminate()
