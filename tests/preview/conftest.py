import signal
import subprocess

import pytest

from tests.support import GREYS, PXBAKE, write


@pytest.fixture
def url():
    """A preview of a material of the user's own. Ctrl-C must end it quietly."""
    write("materials/parent.toml", f'{GREYS}[recipe]\nlevel = 0.5\nvalue = "level * fbm(cell=4)"')
    write("materials/mine.toml", 'extends = "parent"\ndescription = "<img src=x onerror=alert(1)><b>bold</b>"')
    with subprocess.Popen(
        [*PXBAKE, "preview", "mine", "--port", "0", "--no-open"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        yield server.stdout.readline().strip()
        server.send_signal(signal.SIGINT)
        assert (server.stderr.read(), server.wait()) == ("Ctrl-C stops the preview\n", 0)
