"""`pxbake list`."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import click

from pxbake.catalogue import Listed, describe
from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.errors import PxbakeError, printable
from pxbake.picture import Picture
from pxbake.read.inputs import FOLDERS, Inputs, Kind
from pxbake.read.table import Table

_PICTURE_SIDE = 16
_PLURALS = {kind: kind if kind == "gear" else f"{kind}s" for kind in FOLDERS}


@click.command("list")
@click.argument("kinds", metavar="[KIND]...", nargs=-1, type=click.Choice(list(_PLURALS.values()), False))
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@click.option("--palette", metavar="FILE", help="The palette, for materials whose ramps are indices.")
@flags.flags(flags.LOOK_UP)
def command(kinds: tuple[str, ...], as_json: bool, materials: tuple[str, ...], **given: Any) -> None:
    """Show what can be baked, with its colours and knobs.

    A KIND is materials, edges, sprites, scenes, fonts, figures or gear. With none, all are shown.
    """
    inputs, options = Inputs(materials), flags.as_table(given)
    sections = {
        kind: list(_readable(kind, inputs, options)) for kind in FOLDERS if not kinds or _PLURALS[kind] in kinds
    }
    if as_json:
        facts = {_PLURALS[kind]: [each.facts for each in listed] for kind, listed in sections.items()}
        click.echo(json.dumps(facts, indent=2))
    elif sys.stdout.isatty():
        from pxbake.cli.gallery import show_gallery

        for kind, listed in sections.items():
            show_gallery(_PLURALS[kind], [(_picture(each, kind), _lines(each)[:3]) for each in listed])
    else:
        for kind, listed in sections.items():
            click.echo(f"{_PLURALS[kind]}:")
            for each in listed:
                name, *rest = _lines(each)
                click.echo(f"  {name:<12} " + "  ".join(filter(None, rest)))


def _readable(kind: Kind, inputs: Inputs, options: Table) -> Iterator[Listed]:
    """One broken file doesn't hide the rest."""
    for name, path in inputs.catalogue(kind).items():
        try:
            listed = describe(name, kind, inputs, options)
        except PxbakeError as error:
            say(f"warning: left out {name}: {str(error).splitlines()[0]}")
        else:
            yield listed._replace(facts={"name": name, "path": str(path), **listed.facts})


def _lines(listed: Listed) -> list[str]:
    facts = listed.facts
    traits = [f"{facts['frames']} frames"] if facts["frames"] > 1 else []
    if "actions" in facts:
        traits = facts["actions"] if len(facts["actions"]) <= 6 else [f"{len(facts['actions'])} actions"]
    elif "slot" in facts:
        traits = [f"for the slot {facts['slot']}"]
    elif facts["transparent"]:
        traits.append("see-through")
    worn = {slot: gear for slot, gear in facts.get("wear", {}).items() if gear != "none"}
    settings = facts["knobs"] | facts["fills"] | worn
    knobs = " ".join(f"{name}={_knob(value)}" for name, value in settings.items())
    about = " ".join(facts["description"].split()) + (f" ({', '.join(traits)})" if traits else "")
    colors = facts["colors"] if len(facts["colors"]) <= 12 else [facts["colors"][0], "...", facts["colors"][-1]]
    return [printable(line) for line in (facts["name"], about, knobs, " ".join(colors))]


def _picture(listed: Listed, kind: Kind) -> Picture | None:
    """A material's corner; all of anything else, with pixels dropped until it fits."""
    try:
        picture = listed.picture()
    except PxbakeError:
        return None
    if kind == "material":
        return picture._replace(indices=picture.indices[: _PICTURE_SIDE * 3 // 4, :_PICTURE_SIDE])
    return picture.thinned(_PICTURE_SIDE * (3 if kind in ("figure", "gear") else 1))


def _knob(value: object) -> str:
    """As `--set` takes it."""
    if isinstance(value, tuple):
        return "x".join(map(_knob, value))
    return f"{value:g}" if isinstance(value, float) else str(value).lower()
