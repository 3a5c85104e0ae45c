"""What release 0.1.0 wrote: specs, locks, sheets and exports. Each folder of `stored` has the command that baked it.

These files are never baked again. They stand for what users have committed.
"""

import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.support import animation, indexed, read_json, rgba

STORED = Path(__file__).with_name("stored")
every_case = pytest.mark.parametrize("case", sorted(path.name for path in STORED.iterdir()))


def check_out(case):
    shutil.copytree(STORED / case, ".", dirs_exist_ok=True)
    return Path("command").read_text()


# Tiled's tile sets are spelt for more readers: with frames of one length, and with no type on a property that is text.
RESPELT = {"removed_tile": 'duration="166"', "world": 'type="string"'}


@every_case
def test_what_the_release_wrote_passes_the_check_or_needs_one_rebake_of_its_tsx(cli, case):
    command = check_out(case)
    if case in RESPELT:
        (error,) = (line for line in cli(command, "--check", status=1).splitlines() if "error" in line)
        assert error.startswith("error: w.tsx has")
        assert RESPELT[case] in error
        cli(command)
    cli(command, "--check")


@every_case
def test_a_rebake_keeps_every_pixel_palette_and_place(cli, case):
    command = check_out(case)
    for _ in ("with the stored lock", "with the lock as the first bake left it"):
        cli(command)
        for ours, stored in zip(indexed("w.png"), indexed(STORED / case / "w.png"), strict=True):
            assert np.array_equal(ours, stored)
        for stored in (STORED / case).glob("*.png"):
            assert np.array_equal(rgba(stored.name), rgba(stored))
        for stored in (STORED / case).glob("*.gif"):
            assert np.array_equal(animation(stored.name)[0], animation(stored)[0])
        assert read_json("w.json")["frames"] == read_json(STORED / case / "w.json")["frames"]
