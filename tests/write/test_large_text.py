"""A text that is written in pieces is the one that would be written whole."""

from pathlib import Path

import pytest

from pxbake.disk import marks
from pxbake.disk.plan import text_output

LINES = [f'"é {number}",  \n' for number in range(100_000)]


@pytest.mark.parametrize("first", ['{"meta": {"app": "pxbake"}, "all": [\n', f"<!-- {marks.COMMENT} -->\n"])
def test_its_checksum_covers_every_piece(first):
    path, pieces = Path("map.txt"), [first, *LINES, "0]}", *" \n" * 5000]
    written = []
    for make in (lambda: iter(pieces), lambda: "".join(pieces)):
        with path.open("wb") as file:
            text_output(path, make).write(file)
        written.append(path.read_bytes())
    assert written[0] == written[1]
    assert marks.author(path) == "pxbake"
    path.write_bytes(written[0].replace(b"99999", b"99998"))
    assert marks.author(path) == "edited"
