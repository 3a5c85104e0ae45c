"""Warnings for flags that a bake has no use for."""

from collections.abc import Iterable

from pxbake.read.table import Table
from pxbake.write.clips import ClipFiles


def unheeded(options: Table, keys: Iterable[str], why: str) -> list[str]:
    """For each of these flags that was given."""
    return options.unheeded(dict.fromkeys(keys, why))


def unheeded_by_files(options: Table, written: list[ClipFiles], rate_shows: bool = False) -> list[str]:
    """A flag is heeded if it reaches any one clip. With `rate_shows`, the rate changes the pixels themselves."""
    warnings = []
    if not any(each.is_sheet for each in written):
        warnings += unheeded(options, ["columns"], "a still is not a sheet")
    if not rate_shows and not any(each.holds_rate for each in written):
        warnings += unheeded(options, ["fps"], "only several frames have a rate, in a GIF, a WebP or a sheet's exports")
    return warnings
