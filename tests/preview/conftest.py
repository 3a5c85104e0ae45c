import pytest

from tests.preview.bench import Bench, Server
from tests.support import GREYS, write


@pytest.fixture
def serve():
    """Starts a preview. Ctrl-C must end it quietly."""
    servers = []

    def start(*arguments):
        servers.append(Server(*arguments))
        return servers[-1]

    write("materials/parent.toml", f'{GREYS}[recipe]\nlevel = 0.5  # how bright\nvalue = "level * fbm(cell=4)"')
    write("materials/mine.toml", 'extends = "parent"\ndescription = "<img src=x onerror=alert(1)><b>bold</b>"')
    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def open_bench(serve, page):
    """The page in Chromium, on a preview that was started with these arguments."""
    return lambda *arguments, **how: Bench(page, serve(*arguments), **how)
