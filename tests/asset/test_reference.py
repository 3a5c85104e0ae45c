"""The five reference materials give the pixels of the JavaScript listing that they come from."""

import csv
import hashlib
from pathlib import Path

import pytest

import pxbake

ROWS = list(csv.DictReader(Path(__file__).with_name("reference_digests.csv").read_text().splitlines()))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: "-".join(list(row.values())[:-1]))
def test_digest(row):
    picture = pxbake.bake(
        row["material"],
        int(row["size"]),
        int(row["seed"]),
        dither=row["dither"],
        emboss=float(row["emboss"]),
        light=row["light"],
    )
    assert hashlib.sha256(picture.indices.tobytes()).hexdigest() == row["sha256"]
