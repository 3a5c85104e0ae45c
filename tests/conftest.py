import contextlib
import fcntl
import gc
import os
import shlex
import shutil
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from pxbake.cli.main import pxbake
from tests.support import BROWSER_FLAGS, program

# Or each command that a test starts would compile the package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Or glibc would hand each large array back to the system, which costs the workers a tenth of their time.
os.environ |= {"MALLOC_TOP_PAD_": str(2**26), "MALLOC_MMAP_THRESHOLD_": str(2**25)}
# Workers take whole files in this order, so that the last ones are short and all end together.
LONGEST_FIRST = (
    "test_docs.py",
    "test_built_ins.py",
    "kits/test_play.py",
    "sprites/test_built_in_sprites.py",
    "consumers/",
    "preview/",
    "kits/",
    "figure/",
    "terrain/",
    "",
)


def pytest_collection_modifyitems(items):
    def rank(item):
        return next(
            rank for rank, start in enumerate(LONGEST_FIRST) if item.nodeid.removeprefix("tests/").startswith(start)
        )

    items.sort(key=rank)
    # As `main` does. Else each search for garbage would go through every test that was collected.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """In place of pytest's own, which lists the folders of all earlier tests to number the next."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(scope="session")
def cli():
    """Runs a command line, checks its exit status, and gives what it printed."""

    def run(line, *more, status=0):
        result = CliRunner().invoke(pxbake, [*shlex.split(line), *more], "", catch_exceptions=False, prog_name="pxbake")
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture(scope="session")
def copy_built_kit(cli, tmp_path_factory):
    """Fills a folder as `init` and `build` would. Each kit is built once, by the worker that first needs it.

    It gets no project.godot, since Godot imports nothing from a project that lies inside another.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def copy(kit, folder):
        built = shared / f"built_{kit}"
        with (shared / f"{kit}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not built.exists():
                with contextlib.chdir(tmp_path_factory.mktemp("building")):
                    cli(f"init {kit} {kit}")
                    assert "warning" not in cli(f"build {kit}/world.toml")
                    shutil.move(kit, built)
        return shutil.copytree(built, folder, ignore=shutil.ignore_patterns("project.godot"), dirs_exist_ok=True)

    return copy


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = program("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)


@pytest.fixture
def page(browser):
    """A tab, in which any uncaught error fails the test."""
    tab = browser.new_page(viewport={"width": 1280, "height": 760})
    errors = []
    tab.on("pageerror", lambda error: errors.append(error))
    yield tab
    tab.close()
    assert not errors
