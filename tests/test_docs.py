import re
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import pytest

from docs.make import examples, pages, pictures, screenshots
from docs.make.examples import PAGES
from pxbake.cli.init import KITS
from tests.support import ROOT, animation, program

STALE = "is not what the docs bake: run `make docs`"


def look_the_same(one, other):
    (frames, durations), (other_frames, other_durations) = animation(one), animation(other)
    return durations == other_durations and np.array_equal(frames, other_frames)


@cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if examples.blocks(page, "sh")], ids=lambda page: page.name)
def test_every_example_runs_and_bakes_the_picture_under_it(page):
    if page.name == "builds.md":
        program("ninja")
    for shown, baked in examples.follow(page):
        assert look_the_same(shown, baked), f"{shown} {STALE}"


def test_every_other_picture_is_what_its_generator_bakes():
    built_ins = pictures.built_ins()
    made = {pictures.DOCS / name for name in (*screenshots.SCREENSHOTS, *built_ins)}
    # Their own digests pin the built-ins' pixels, so a few of each kind show that the gallery is laid out as it was.
    sample = ((name, built_ins[name]()) for name in list(built_ins)[::12])
    # The kits' pictures are held to their levels in kits/test_kits.py.
    made |= {pictures.DOCS / f"images/kits/{kit}.gif" for kit in KITS}
    others = (generate() for generate in pictures.GENERATORS if generate is not pictures.kits)
    for name, clip in chain(sample, *others):
        pictures.save(clip, Path(name))
        assert look_the_same(pictures.DOCS / name, name), f"{name} {STALE}"
        made.add(pictures.DOCS / name)
    # A page's own pictures lie in a folder of its name, and are compared as its examples run.
    of_pages = {pictures.DOCS / "images" / page.stem for page in PAGES if examples.blocks(page, "sh")}
    assert {path for path in examples.shown_pictures() if path.parent not in of_pages} == made


def test_every_picture_is_shown_and_small():
    assert not examples.unshown_pictures()
    assert [path.name for path in examples.shown_pictures() if path.stat().st_size > 300_000] == []


@pytest.mark.parametrize("page", [*PAGES, examples.GAME_PAGE], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("name", pages.PAGES)
def test_a_generated_page_is_up_to_date(name):
    assert (ROOT / "docs" / name).read_text("utf-8") == pages.PAGES[name](), "run `make docs`"
