import re

import pytest

from docs.make import examples, pages
from tests.support import ROOT, program

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if examples.blocks(page, "sh")], ids=lambda page: page.name)
def test_every_example_runs_and_bakes_the_picture_under_it(page):
    if page.name == "builds.md":
        program("ninja")
    for _, baked in examples.follow(page):
        assert baked.is_file()


@pytest.mark.parametrize("page", [*PAGES, ROOT / "examples/game/README.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("name", pages.PAGES)
def test_a_generated_page_is_up_to_date(name):
    assert (ROOT / "docs" / name).read_text("utf-8") == pages.PAGES[name](), "run `make docs`"
