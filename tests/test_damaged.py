"""A few of the fuzzer's tries at each newer kind of file: it bakes, or is refused with a message."""

import pytest

from tests.fuzz import attempt
from tests.level.test_generated import each_in_a_folder


@pytest.mark.parametrize(
    "target", ["fonts", "rules", "own-legends", "aseprite-files", "aseprite-exports", "moving-images", "image-keys"]
)
def test_a_damaged_file_bakes_or_is_refused(target, monkeypatch, tmp_path):
    baked = each_in_a_folder(lambda dice: attempt(target, dice), range(12), monkeypatch, tmp_path)
    assert set(baked) == {True, False}
