"""The live page, in Chromium."""

import json
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measure import PXBAKE, report
from pxbake.cli.init import KITS
from pxbake.preview.calls import Calls
from pxbake.preview.library import Library
from pxbake.read.table import Table

ROOT = Path(__file__).parent.parent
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
  window.requests = [];
  const send = fetch;
  window.fetch = (url, how) => (url.endsWith("/change") && requests.push(how.body), send(url, how));
  let moved;
  addEventListener("pointermove", (event) => (moved = event.timeStamp), true);
  new MutationObserver(() => {
    if (document.body.ariaBusy === "true") return;
    if (moved) requestAnimationFrame(() => waits.push(performance.now() - moved));
  }).observe(document.body, { attributeFilter: ["aria-busy"] });
}"""
SIDE = 64
IS_IDLE = "() => document.body.ariaBusy === 'false'"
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
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        for kit in KITS:
            shutil.copytree(ROOT / "pxbake/kits" / kit, kit, dirs_exist_ok=True)
            shutil.copy(ROOT / "pxbake/kits/palette.hex", kit)
            land = ["map", "--cells", f"{SIDE}x{SIDE}", "--spec", f"{kit}/world.toml", "-o", f"{kit}/level.txt"]
            subprocess.run([PXBAKE, *land, "--force", "--quiet"], check=True, capture_output=True)
            with opened(browser, f"{kit}/world.toml") as page:
                painting(page, kit)
        Path("materials").mkdir()
        with opened(browser, "stone") as page:
            redraws(page)
            edits(page)
            live_fire(page)


@contextmanager
def opened(browser: Browser, start: str) -> Iterator[Page]:
    command = [PXBAKE, "preview", start, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            page = browser.new_page()
            page.goto(server.stdout.readline().strip())
            page.wait_for_function(IS_IDLE)
            # For the thumbnails.
            page.wait_for_timeout(3000)
            yield page
            page.close()
        finally:
            server.terminate()


def painting(page: Page, kit: str) -> None:
    """With the kit's second ground, across land that its rules made, and dress. Each step reaches another cell."""
    page.locator(".brush").nth(2).click()
    if page.is_visible("#pause"):
        page.click("#pause")
    box = page.locator("#picture").bounding_box()

    def move(step: int) -> None:
        page.mouse.move(box["x"] + box["width"] * (8.5 + 1.2 * step) / SIDE, box["y"] + box["height"] * 0.55)

    move(0)
    page.mouse.down()
    page.wait_for_function(IS_IDLE)
    page.evaluate(STROKE)
    for step in range(1, 41):
        move(step)
        # Asking the page whether it is done would take a core from it. The pauses differ, to meet every refresh phase.
        time.sleep(0.15 + step % 7 * 0.003)
    waits, requests = page.evaluate("[waits, requests]")
    page.mouse.up()
    in_server = statistics.median(server_times(kit, requests))
    more = f"slowest of {len(waits)}: {max(waits):.0f} ms; the server: {in_server:.0f} ms"
    report(f"preview: a stroke on {SIDE} x {SIDE} of {kit}", f"{statistics.median(waits):.0f} ms", more, "aim: 50 ms")


def server_times(kit: str, requests: list[str]) -> list[float]:
    """The same strokes again, in this process. One that changes no cell costs nothing, and isn't counted."""
    calls, times, answer = Calls(Library(f"{kit}/world.toml", [], None)).by_name, [], {}
    held = calls["show"](Table.of(json.loads(requests[0])))["picture"]["sheetId"]
    for request in requests:
        start, before = time.process_time(), answer.get("level")
        json.dumps(answer := calls["change"](Table.of(json.loads(request) | {"held": held})))
        times += [(time.process_time() - start) * 1e3] * (answer["level"] != before)
    return times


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
