"""The live page, in Chromium."""

import shutil
import statistics
import subprocess
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import PXBAKE, report

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# The command is rewritten just after the picture is drawn.
REDRAW = """(seed) => new Promise((done) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => done(performance.now() - start));
  watcher.observe(document.getElementById("text"), { childList: true });
  Object.assign(document.getElementById("control-seed"), { value: seed }).dispatchEvent(new Event("input"));
})"""
# From the pointer's move to the first screen refresh that has its tiles.
STROKE = """() => {
  window.waits = [];
  let moved;
  addEventListener("pointermove", (event) => (moved = event.timeStamp), true);
  new MutationObserver(() => {
    if (document.body.ariaBusy === "true") return;
    requestAnimationFrame(() => waits.push(performance.now() - moved));
  }).observe(document.body, { attributeFilter: ["aria-busy"] });
}"""
WORLD = """size = 16
variants = 4
tile = [
  { material = "sea", symbol = "~" },
  { material = "beach", over = "sea", edge = "shore", symbol = "." },
  { material = "lawn", over = "beach", edge = "fringe", symbol = '"' },
  { material = "path", over = "lawn", edge = "fringe", symbol = ":" },
  { sprite = "oak", variants = 3, symbol = "T" },
]
"""
# An island of 64 x 64 cells in a moving sea, with 144 trees.
ROWS = ["~" * 64] * 4 + ["~~~~" + "." * 56 + "~~~~"] * 2 + ["~~~~.." + '"' * 52 + "..~~~~"] * 26
LEVEL = "\n".join([*ROWS, *reversed(ROWS), "---", *[""] * 8, *[" " * 8 + "T   " * 12, "", "", ""] * 12])
COUNT_FRAMES = """() => {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    drawn.push(performance.now());
    put.apply(this, given);
  };
}"""


def preview() -> None:
    chromium = shutil.which("chromium")
    if not chromium:
        return print("preview: skipped, since chromium is not installed")
    Path("materials").mkdir()
    Path("world.toml").write_text(WORLD)
    Path("level.txt").write_text(LEVEL)
    command = [PXBAKE, "preview", "world.toml", "--port", "0", "--no-open"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            page = playwright.chromium.launch(executable_path=chromium, args=FLAGS).new_page()
            page.goto(server.stdout.readline().strip())
            page.wait_for_timeout(4000)
            painting(page)
            redraws(page)
            edits(page)
            live_fire(page)
        finally:
            server.terminate()


def painting(page: Page) -> None:
    page.click(".brush[title=path]")
    box = page.locator("#picture").bounding_box()
    cell = box["width"] / 64
    page.mouse.move(box["x"] + 10.5 * cell, box["y"] + 30.5 * cell)
    page.mouse.down()
    page.wait_for_timeout(300)
    page.evaluate(STROKE)
    for step in range(1, 41):
        page.mouse.move(box["x"] + (10.5 + step) * cell, box["y"] + 30.5 * cell)
        page.wait_for_timeout(100)
    times = page.evaluate("waits")
    page.mouse.up()
    slowest = f"slowest of {len(times)}: {max(times):.0f} ms"
    report("preview: a stroke autotiles a 64 x 64 level", f"{statistics.median(times):.0f} ms", slowest, "")


def redraws(page: Page) -> None:
    for name in ("stone", "water"):
        page.click(f"#shelf [data-id={name}]")
        page.wait_for_timeout(300)
        times = [page.evaluate(REDRAW, seed) for seed in range(2, 42)]
        report(
            f"preview: a control redraws {name}",
            f"{statistics.median(times):.0f} ms",
            f"slowest of 40: {max(times):.0f} ms",
            "",
        )


def edits(page: Page) -> None:
    times = []
    for number in range(11):
        start = time.perf_counter()
        Path("materials/mine.toml").write_text(f'extends = "stone"\ndescription = "edit {number}"')
        if not number:
            page.click("#shelf [data-id=mine]")
        page.wait_for_function(f"() => document.getElementById('description').textContent === 'edit {number}'")
        times.append((time.perf_counter() - start) * 1e3)
    slowest = f"slowest of 10: {max(times[1:]):.0f} ms"
    report("preview: saving a file redraws it", f"{statistics.median(times[1:]):.0f} ms", slowest, "")


def live_fire(page: Page) -> None:
    page.click("#shelf [data-id='fire/sketch']")
    page.wait_for_timeout(1000)
    box = page.locator("#picture").bounding_box()
    page.evaluate(COUNT_FRAMES)
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    for turn in range(12):
        page.mouse.move(box["x"] + (20 if turn % 2 else 440), box["y"] + 40 + 35 * turn, steps=25)
    page.mouse.up()
    drawn = page.evaluate("drawn")
    report(
        "preview: fire, while scribbling all over it",
        f"{(len(drawn) - 1) * 1e3 / (drawn[-1] - drawn[0]):.1f} fps",
        "the sketch: 30 fps",
        "",
    )
