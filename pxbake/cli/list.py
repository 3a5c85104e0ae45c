"""`pxbake list`."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from pxbake.catalogue import Listed, describe
from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.errors import PxbakeError, printable, quote, suggest
from pxbake.picture import Picture
from pxbake.read.inputs import Inputs, folded
from pxbake.read.kinds import FOLDERS, Kind
from pxbake.read.table import Table
from pxbake.search import Label, label_of, read_tags, search

_PICTURE_SIDE = 16
_PLURALS = {kind: kind if kind == "gear" else f"{kind}s" for kind in FOLDERS}


@click.command("list")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@click.option("--palette", metavar="FILE", help="The palette, for materials whose ramps are indices.")
@flags.flags(flags.LOOK_UP)
def command(words: tuple[str, ...], as_json: bool, materials: tuple[str, ...], **given: Any) -> None:
    """Show what can be baked, with its colours and knobs.

    A WORD is a kind (materials, edges, sprites, scenes, fonts, figures or gear), or is looked for in names, tags and
    descriptions. Calm grounds come first. With no word, all is shown.

    \b
    pxbake list snow
    pxbake list sprites tree
    """
    inputs, options = Inputs(materials), flags.as_table(given)
    kinds = [kind for kind in FOLDERS if _PLURALS[kind] in map(folded, words)] or list(FOLDERS)
    query = " ".join(word for word in words if folded(word) not in _PLURALS.values())
    labels = {kind: {path: label_of(path, kind, inputs) for path in inputs.catalogue(kind).values()} for kind in kinds}
    found = {kind: {path: own[path] for path in search(own, query)} for kind, own in labels.items()}
    if query and not as_json:
        found = {kind: own for kind, own in found.items() if own}
    if not found:
        raise PxbakeError(f"nothing fits {quote(query)}", hint=_nearest_word(query, labels))
    sections = {kind: list(_readable(kind, own, inputs, options)) for kind, own in found.items()}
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


def _nearest_word(query: str, labels: Mapping[Kind, Mapping[Path, Label]]) -> str:
    known = {word for own in labels.values() for label in own.values() for word in (label.name, *label.tags)}
    unknown = [word for word in folded(query).split() if word not in known]
    otherwise = "try fewer words; `pxbake list` alone shows everything, with its tags"
    return suggest(unknown[0], sorted(known | {*_PLURALS.values()}), otherwise) if unknown else otherwise


def _readable(kind: Kind, found: Mapping[Path, Label], inputs: Inputs, options: Table) -> Iterator[Listed]:
    """One broken file doesn't hide the rest."""
    for path, (name, _, tags) in found.items():
        try:
            listed = describe(name, kind, inputs, options)
            read_tags(inputs.extended(path, kind))
        except PxbakeError as error:
            say(f"warning: left out {name}: {str(error).splitlines()[0]}")
        else:
            yield listed._replace(facts={"name": name, "path": str(path), "tags": tags, **listed.facts})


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
    about += f" [{', '.join(facts['tags'])}]" if facts["tags"] else ""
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
