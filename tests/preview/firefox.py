"""Drives an ordinary Firefox, which Playwright can't, through its own Marionette protocol: JSON over a socket."""

import json
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.preview.bench import decoded, eventually
from tests.support import write

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
CONTROL = "\ue009"


@contextmanager
def firefox(program):
    profile = Path("profile").resolve()
    preferences = {
        "marionette.port": 0,
        # It needs nothing but the preview's own address.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "browser.download.folderList": 2,
        "browser.download.dir": str(Path("downloads").resolve()),
        "browser.download.alwaysOpenPanel": False,
    }
    Path("downloads").mkdir()
    write(profile / "user.js", "".join(f'user_pref("{key}", {json.dumps(to)});\n' for key, to in preferences.items()))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            eventually(lambda: port.exists() and port.read_text(), patience=60)
            with socket.create_connection(("127.0.0.1", int(port.read_text()))) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.ask("NewSession", timeouts={"implicit": 20_000})
        self.ask("SetWindowRect", width=1280, height=860)

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result and result.get("value")

    def evaluate(self, expression):
        return self.ask("ExecuteScript", script=f"return {expression}", args=[])

    def settle(self):
        eventually(lambda: self.evaluate("document.body.ariaBusy") == "false")

    def go(self, url):
        self.ask("Navigate", url=url)
        self.settle()

    def _find(self, selector):
        return self.ask("FindElement", using="css selector", value=selector)[_ELEMENT]

    def click(self, selector):
        self.ask("ElementClick", id=self._find(selector))
        self.settle()

    def type(self, selector, keys):
        self.ask("ElementSendKeys", id=self._find(selector), text=keys)
        self.settle()

    def drag(self, *points):
        """In the picture's own pixels."""
        box = self.evaluate("document.getElementById('picture').getBoundingClientRect().toJSON()")
        zoom = box["width"] / self.evaluate("document.getElementById('picture').width")
        first, *rest = (
            {"type": "pointerMove", "x": round(box["x"] + x * zoom), "y": round(box["y"] + y * zoom)} for x, y in points
        )
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        actions = [first, down, *rest, up, {"type": "pointerMove", "x": 0, "y": 0}]
        self.ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])
        self.settle()

    def download(self, what, name):
        self.click(f"#download-{what}")
        path = Path("downloads", name)
        eventually(lambda: path.exists() and path.stat().st_size)
        return path

    def text(self):
        return self.evaluate("document.getElementById('text').textContent")

    def pixels(self):
        return decoded(self.evaluate("document.getElementById('picture').toDataURL()"))
