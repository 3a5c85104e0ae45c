"""What is asked of a clip's sprite sheet."""

from typing import NamedTuple

from pxbake.asset.light_maps import LightMaps
from pxbake.read import values
from pxbake.read.table import Table


class SheetOptions(NamedTuple):
    """None is what was left unsaid."""

    formats: tuple[str, ...] | None = None
    columns: int | None = None
    has_normal_map: bool = False
    # The flag that asks for a sheet, if one does.
    where: str | None = None

    @classmethod
    def read(cls, options: Table) -> "SheetOptions":
        formats = None
        if "formats" in options:
            # Imported only when needed, for a quick start.
            from pxbake.write.exports import read_formats

            formats = read_formats(options)
        return cls(
            formats,
            options.read("columns", values.columns, None),
            "normal" in LightMaps.read(options).names,
            next((flag.where for flag in options.only("formats", "columns").values()), None),
        )
