"""Which keys a file of each kind may have, and where they belong."""

from pathlib import Path

from pxbake.asset.layers import COLOR_OUTPUTS
from pxbake.asset.shade import Shading
from pxbake.errors import PxbakeError, with_article
from pxbake.read import values
from pxbake.read.kinds import ABOUT_KEYS, FILE_KINDS, FOLDERS, OWN_KINDS, Kind
from pxbake.read.table import Table

KINDS: tuple[Kind, ...] = ("material", "edge", "sprite")

_KEYS = (*ABOUT_KEYS, "ramp", "size", "recipe", "shade", "stamps", "layer", "animation")
_TABLES = ("fills", "ramps", "letters", "ranges")
_SPRITE_KEYS = ("anchor", "wrap", "fill_size", "casts", "slice")
_OWN_KEYS = {"sprite": _SPRITE_KEYS, "edge": ("view", "stacked")}
# From where an edge is drawn: straight above, above and in front, or the side.
VIEWS = ("top", "three-quarter", "side")
_OTHER_OUTPUTS = ("height", "alpha", "glow")
_HOMES = {
    **dict.fromkeys((*COLOR_OUTPUTS, *_OTHER_OUTPUTS), "under [recipe]"),
    **dict.fromkeys(Shading._fields, "under [shade]"),
    **dict.fromkeys(("frames", "fps"), "under [animation]"),
    "size": "at the top",
}


def other_outputs(kind: Kind) -> tuple[str, ...]:
    """Beside `value` and `tone`. To a material, `solid` is a name like any other."""
    return _OTHER_OUTPUTS if kind == "material" else (*_OTHER_OUTPUTS, "solid")


def check_keys(table: Table, path: Path, kind: Kind) -> None:
    check_kind(table, path, kind)
    table.refuse_misplaced(_homes(kind), "at the top")
    table.allow(*_KEYS, *_TABLES, *_OWN_KEYS.get(kind, ()))


def check_none_misplaced(unused: Table, kind: Kind) -> None:
    """Of the names under `[recipe]` that nothing reads."""
    unused.refuse_misplaced(_homes(kind), "under [recipe]")


def color_output(table: Table, chain: list[Path]) -> str | None:
    """Which of `value` and `tone` the recipe gives. A file that is layers alone needs neither."""
    definitions = table.table("recipe")
    given = [name for name in COLOR_OUTPUTS if name in definitions]
    if not given and not table.tables("layer"):
        raise PxbakeError(
            "the recipe gives neither 'value' nor 'tone'",
            where=definitions.where,
            hint='under [recipe], write for example: value = "fbm(cell=8)"',
        )
    if len(given) == 2 and definitions["value"].file == definitions["tone"].file:
        raise PxbakeError(
            "the recipe gives both 'value' and 'tone'",
            where=definitions.where,
            hint="keep one: value is lit and dithered, and tone is an exact ramp step",
        )
    # Where one is inherited, the file that extends the other has the last word.
    return min(given, key=lambda name: chain.index(definitions[name].file or chain[0]), default=None)


def _homes(kind: Kind) -> dict[str, str]:
    homes = _HOMES | dict.fromkeys(other_outputs(kind), "under [recipe]")
    if kind == "sprite":
        homes |= dict.fromkeys(_SPRITE_KEYS, "at the top") | {"loop": "under [animation]"}
    return homes


def check_kind(table: Table, path: Path, kind: Kind) -> None:
    wanted = with_article(kind)
    if table.only("source", "tile", "legend"):
        what = FILE_KINDS["scene"].called if "source" in table else "an atlas spec, for `pxbake atlas --spec`"
        raise PxbakeError(f"this is not {wanted} but {what}", where=str(path))
    own: Kind = table.read("kind", values.choice(OWN_KINDS), "material")
    if own != kind:
        home = f"its name is looked up in {Path('materials', FOLDERS[own]).as_posix()}/"
        raise PxbakeError(
            f"this is not {wanted} but {FILE_KINDS[own].called}",
            where=str(path),
            hint=home if "kind" in table else f'if it is meant as one, write kind = "{kind}" at its top',
        )
