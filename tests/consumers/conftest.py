import pytest

from tests.consumers import web


@pytest.fixture(scope="module")
def phaser(browser):
    """A tab with a game in it, for `web.draw`. Any uncaught error fails the module."""
    tab, errors = browser.new_page(), []
    tab.on("pageerror", lambda error: errors.append(error))
    web.start_phaser(tab)
    yield tab
    tab.close()
    assert not errors
