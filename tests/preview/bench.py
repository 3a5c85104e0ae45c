"""A running preview, and what a user does on its page."""

import base64
import io
import signal
import subprocess
import time
import zlib
from functools import cache
from urllib.parse import urlsplit

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from pxbake.color.blend import over
from pxbake.preview.calls import Calls
from pxbake.preview.library import Library
from pxbake.read.table import Table
from tests.support import PXBAKE, rgba

PATIENCE = 20
expect.set_options(timeout=PATIENCE * 1000)


class Server:
    def __init__(self, *arguments):
        self._arguments, self.port = arguments, 0
        self.start()

    def start(self):
        self._process = subprocess.Popen(
            [*PXBAKE, "preview", *self._arguments, "--port", str(self.port), "--no-open"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.url = self._process.stdout.readline().strip()
        self.port = urlsplit(self.url).port

    def restart(self, *arguments):
        self.stop()
        self._arguments = arguments
        self.start()

    def stop(self):
        if self._process.returncode is None:
            self._process.send_signal(signal.SIGINT)
            assert (self._process.communicate()[1], self._process.returncode) == ("Ctrl-C stops the preview\n", 0)


class Desk:
    """The server's calls, with no browser. It keeps a level's text, as the page does."""

    def __init__(self, start=None, palette=None, level=None):
        self.library = Library(start, [], palette, level)
        self._calls, self.id, self.edits = Calls(self.library).by_name, self.library.start, {}

    def call(self, name, **request):
        return self._calls[name](Table.of({"id": self.id, "edits": self.edits, **request}))

    def show(self, **request):
        shown = self.call("show", **request)
        assert "error" not in shown, shown["error"]
        return shown

    def change(self, kind, **more):
        """Gives the lines of the new text."""
        told = self.call("change", change={"kind": kind, **more})
        assert "error" not in told["shown"], told["shown"]["error"]
        self.edits = {"level": told["level"]}
        return told["level"].splitlines()

    def paint(self, symbol, *path, tool="brush", **more):
        return self.change("stroke", symbol=symbol, tool=tool, path=list(path), **more)


def cels_of(picture):
    """Each tile's frames, as RGBA."""
    pixels = np.frombuffer(zlib.decompress(base64.b64decode(picture["sheet"])), np.uint8).reshape(-1, 4)

    def frames(number):
        (width, height), stride, starts = (picture["tiles"][number][key] for key in ("size", "stride", "frames"))
        return [pixels[start + np.arange(height)[:, None] * stride + np.arange(width)] for start in starts]

    return frames


def places_of(picture):
    return np.frombuffer(base64.b64decode(picture["places"]), "<i4").reshape(-1, 3)


def composed(picture):
    """What the page draws of a level, within its bounds."""
    (left, top, width, height), frames = picture["bounds"], cache(cels_of(picture))
    canvas = np.full((height, width, 4), [*picture["background"], 255] if picture["background"] else 0, np.uint8)
    for number, x, y in (places_of(picture) - (0, left, top)).tolist():
        cel = frames(number)[0][max(-y, 0) :, max(-x, 0) :]
        there = canvas[max(y, 0) :, max(x, 0) :][: len(cel), : cel.shape[1]]
        there[:] = over(cel[: len(there), : there.shape[1]], there)
    return canvas


def eventually(holds, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def decoded(data_url):
    return rgba(Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2]))))


def plays(pixels, frames):
    """Two different ones of the frames come by."""
    seen = set()

    def look():
        now = pixels()
        seen.update({now.tobytes()} & {frame.tobytes() for frame in frames})
        return len(seen) > 1

    eventually(look)


def tiled(tile):
    return np.tile(rgba(tile), (3, 3, 1))


class Bench:
    def __init__(self, page, server, thumbnails=False):
        self.page, self.server = page, server
        self.error = page.locator("#error")
        if not thumbnails:
            # They would take most of a short test's time.
            page.add_init_script("IntersectionObserver.prototype.observe = () => {}")
        page.goto(server.url)
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => document.body.ariaBusy === 'false'")

    def reload(self):
        self.page.reload()
        self.settle()

    def option(self, id):
        return self.page.locator(f'#shelf [data-id="{id}"]')

    def pick(self, id):
        self.option(id).click()
        self.settle()

    def control(self, label):
        return self.page.locator(f"#control-{label}")

    def row(self, label):
        return self.page.locator(".control", has=self.control(label))

    def tune(self, **values):
        for label, value in values.items():
            control = self.control(label)
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(str(value))
                control.blur()
        self.settle()

    def text(self, tab="Command"):
        self.settle()
        self.page.locator(f'#tabs [value="{tab}"]').dispatch_event("click")
        return self.page.text_content("#text")

    def command(self):
        """As the `cli` fixture takes it."""
        return self.text().partition("pxbake ")[2]

    def download(self, what, path=None):
        with self.page.expect_download() as download:
            self.page.click(f"#download-{what}")
        path = path or f"downloads/{download.value.suggested_filename}"
        download.value.save_as(path)
        return path

    def pixels(self):
        return decoded(self.page.evaluate("document.getElementById('picture').toDataURL()"))

    def shows(self, pixels):
        eventually(lambda: np.array_equal(self.pixels(), pixels))

    def steps_through(self, frames):
        """Pauses, and finds each of two frames in a row under its own number."""
        for _ in range(2):
            self.page.click("#step-on")
            number, count = map(int, self.page.text_content("#frame").split("/"))
            assert count == len(frames)
            self.shows(frames[number - 1])

    def move(self, x, y, steps=1):
        """To a point of the picture, in its own pixels."""
        picture = self.page.locator("#picture")
        box = picture.bounding_box()
        zoom = box["width"] / int(picture.get_attribute("width"))
        self.page.mouse.move(box["x"] + x * zoom, box["y"] + y * zoom, steps=steps)

    def drag(self, start, *rest, button="left"):
        self.move(*start)
        self.page.mouse.down(button=button)
        for point in rest:
            self.move(*point)
        self.page.mouse.up(button=button)
        self.page.mouse.move(0, 0)
        self.settle()


WORLD = """size = 16
background = "#203040"
backdrop = [{ sprite = "hills" }]
tile = [
  { material = "sea", symbol = "~" },
  { material = "beach", over = "sea", edge = "shore", symbol = "." },
  { material = "lawn", over = "beach", edge = "fringe", symbol = "é", variants = 3 },
  { material = "snow", over = "transparent", layout = "corner16", symbol = "*" },
  { sprite = "oak", variants = 2, symbol = "T" },
]
"""
LEVEL = "--- ground\n~~~~~~~~\n~......~\n~......~\n~......~\n~~~~~~~~\n--- things\n\n\n  T\n---\n\n\n\n\n\n**\n"


def cell(column, row):
    """The middle of one of WORLD's cells."""
    return column * 16 + 8, row * 16 + 8


SPEC = """size = 16
drop_shadow = 0.3
[legend]
"~" = { material = "stone", name = "sea", solid = true }
"." = { material = "lawn", edge = "ragged" }
"T" = { sprite = "oak", solid = true }
"*" = { sprite = "flowers" }
"D" = { object = "door", sprite = "rock", properties = { locked = false } }
"S" = { object = "spawn" }
"F" = { zone = "meadow" }

[[rule]]
where = "meadow"
put = "flowers"

[[land]]
where = "white() > 0.5"
put = "lawn"
"""
BLOCKS = """size = 16
projection = "isometric"
[legend]
"." = { material = "lawn", side = "earth", side_height = 8 }
"#" = { material = "flagstones", side = "brick", side_height = 12 }
"T" = { sprite = "pine" }
"""
