import shlex

import pytest
from click.testing import CliRunner

from pxbake.cli.main import pxbake
from tests.support import BROWSER_FLAGS, program


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def cli():
    """Runs a command line, checks its exit status, and gives what it printed."""

    def run(line, *more, status=0):
        result = CliRunner().invoke(pxbake, [*shlex.split(line), *more], "", catch_exceptions=False, prog_name="pxbake")
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = program("chromium")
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
