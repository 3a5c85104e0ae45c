"""One tour of the page in Firefox, since starting it costs more than any step."""

import numpy as np

from tests.preview.bench import LEVEL, WORLD, cell, eventually, plays, tiled
from tests.preview.firefox import CONTROL, firefox
from tests.support import animation, program, rgba, write


def test_a_tour_of_every_kind(serve, cli):
    with firefox(program("firefox-esr")) as browser:
        write("world.toml", WORLD)
        write("level.txt", LEVEL)
        url = serve("world.toml").url

        def shows(pixels):
            eventually(lambda: np.array_equal(browser.pixels(), pixels))

        browser.go(url)
        browser.click(".brush[title=lawn]")
        browser.drag(cell(3, 2), cell(5, 2))
        painted = browser.download("text", "level.txt")
        assert "~..ééé.~" in painted.read_text("utf-8")
        cli(f"map {painted} --spec world.toml -o level.gif")
        plays(browser.pixels, animation("level.gif")[0])

        browser.click("[data-id=cobbles]")
        browser.type("#control-size", f"{CONTROL}a{CONTROL}24x16")
        browser.type("#control-seed", "7")
        browser.type("#control-seed", f"{CONTROL}z")
        browser.go(f"{url}?show=cobbles")
        assert browser.text() == "pxbake tile cobbles --size 24x16"
        cli("tile cobbles --size 24x16")
        shows(tiled("cobbles.png"))

        browser.click('[data-id="sprites/explosion"]')
        browser.click("#step-on")
        frame = browser.evaluate("parseInt(document.getElementById('frame').textContent)") - 1
        frames, _ = animation(browser.download("picture", "explosion.gif"))
        assert np.array_equal(browser.pixels()[:, : frames[0].shape[1]], frames[frame])

        browser.click('[data-id="edges/cliff"]')
        shows(rgba(browser.download("picture", "cliff_map.png")))

        browser.click('[data-id="fire/torch"]')
        browser.drag((3, 28), (13, 28))
        scene = browser.download("text", "my_torch.toml")
        assert "stroke = [[3, 28], [13, 28]]" in scene.read_text()
        cli(f"fire {scene} -o drawn.gif")
        plays(browser.pixels, animation("drawn.gif")[0])
