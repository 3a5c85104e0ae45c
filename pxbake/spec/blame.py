"""Names the entry whose keys made a built-in file fail."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from pxbake.errors import PxbakeError
from pxbake.read.inputs import BUILT_IN


@contextmanager
def blamed_on(entry: str) -> Iterator[None]:
    """`entry` is where it is written. A built-in is sound as it is, so the way out of an error in one lies there."""
    try:
        yield
    except PxbakeError as error:
        if entry and error.where.startswith(inside := f"{BUILT_IN}{os.sep}"):
            error.where = f"{entry}: in the built-in {error.where.removeprefix(inside).replace(os.sep, '/')}"
        error.where = error.where or entry
        raise
