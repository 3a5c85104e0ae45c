"""The gallery: a page for each large kind of built-in, sorted by tags, and one that leads to them."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path, PurePosixPath

from pxbake.asset.asset import Asset
from pxbake.asset.load import load_asset
from pxbake.figure.figure import Figure
from pxbake.figure.load import load_figure
from pxbake.figure.model import Model, read_model
from pxbake.fire.scene import Scene, load_scene
from pxbake.font.font import Font
from pxbake.font.load import load_font
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import FOLDERS, Kind
from pxbake.read.table import Table
from pxbake.search import CALM, Label, label_of, search

GENERATED = "<!-- Written by `make docs`. -->"
_SHOWN_AS: dict[Kind, str] = {
    "material": "At 32 px, tiled 2×2, and at 16 px, tiled 4×4. A *calm* one is quiet enough to stand on.",
    "edge": "On a small map of 16 px tiles, with the materials that its own `[fills]` name. An entry supplies others.",
    "sprite": "Each as its first few variants, or playing. [Sprites](sprites.md) shows how to draw one. One that is "
    "*stamped* is drawn pixel by pixel, wholly or in part, so [`zoom`](sprites.md#larger-cells) can only enlarge it.",
    "figure": "Each walking. [Figures](figures.md) shows how to dress one, or build your own.",
}
# A tag that comes first in so many files gets a heading, and one that so many have gets a line in the index.
_LEAST_IN_A_GROUP, _LEAST_FOR_THE_INDEX = 4, 3
_UNGROUPED = "other"


@cache
def labels(kind: Kind) -> dict[Path, Label]:
    inputs = Inputs()
    return {path: label_of(path, kind, inputs) for path in inputs.catalogue(kind).values()}


@cache
def assets(kind: Kind) -> list[Asset]:
    inputs = Inputs()
    return [load_asset(path, inputs, Table(), kind=kind) for path in inputs.catalogue(kind).values()]


def scenes() -> list[Scene]:
    return [load_scene(name, Inputs(), Table()) for name in Inputs().catalogue("scene")]


def fonts() -> list[Font]:
    inputs = Inputs()
    return [load_font(path, inputs, Table()) for path in inputs.catalogue("font").values()]


@cache
def figures() -> list[Figure]:
    inputs = Inputs()
    return [load_figure(path, inputs, Table()) for path in inputs.catalogue("figure").values()]


def gear_by_slot() -> dict[str, list[Model]]:
    inputs, slots = Inputs(), {}
    for path in inputs.catalogue("gear").values():
        gear = read_model(path, "gear", inputs, Table())
        slots.setdefault(gear.table["slot"].value, []).append(gear)
    return dict(sorted(slots.items()))


def library_name(asset: Asset) -> str:
    """Its place under materials/, with no ending: `brick`, or `sprites/oak`."""
    return PurePosixPath(FOLDERS[asset.kind], asset.name).as_posix()


def gallery_picture(asset: Asset) -> str:
    return f"images/built-in/{library_name(asset)}.{'gif' if asset.timing.moves else 'png'}"


def _traits(asset: Asset) -> list[str]:
    frames, fps, loops, *_ = asset.timing
    glows = ["glows"] * ("glow" in asset.program.outputs)
    uses = {asset.program.steps[step].action for step in asset.program.used}
    strews = ["uses stamps"] * bool(uses & {"stamp", "scatter"})
    if asset.kind != "sprite":
        see_through = asset.kind == "material" and asset.see_through
        return ["moves"] * asset.timing.moves + ["see-through"] * see_through + glows + strews
    timing = [f"{frames} frames at {fps:g} fps"] * asset.timing.moves + ["plays once"] * (not loops)
    return [
        "{}×{}".format(*asset.size),
        *["wraps"] * (asset.stage.beyond[0] == "wrap"),
        *timing,
        *glows,
        *(["stamped"] if asset.is_stamped else strews),
    ]


def _about(kind: Kind, path: Path, traits: list[str]) -> str:
    name, description, tags = labels(kind)[path]
    file = PurePosixPath("../materials", FOLDERS[kind], path.name)
    description += f" ({', '.join(traits)})" if traits else ""
    return f"[**{name}**]({file})<br>{description}<br>*{', '.join(tags)}*"


def _asset_rows(kind: Kind) -> Iterator[tuple[Path, str]]:
    for asset in assets(kind):
        about = asset.about
        knobs = [f"`{name} = {value:g}`" for name, value in about.knobs.items()]
        fills = [f'`{name} = "{fill}"`' for name, fill in about.fills.items() if name in about.filled_with]
        picture = f"![{asset.name}]({gallery_picture(asset)})"
        yield about.path, f"| {picture} | {_about(kind, about.path, _traits(asset))} | {'<br>'.join(knobs + fills)} |"


def _figure_rows() -> Iterator[tuple[Path, str]]:
    for path, figure in zip(labels("figure"), figures(), strict=True):
        picture = f"![{figure.name}](images/built-in/figures/{figure.name}.gif)"
        yield path, f"| {picture} | {_about('figure', path, [])} | {', '.join(figure.wardrobe.actions)} |"


def _groups(kind: Kind) -> dict[str, list[Path]]:
    """Each is under the first of its tags that has a heading. Calm grounds come first."""
    own = labels(kind)
    firsts = Counter(label.tags[0] for label in own.values())
    headings = sorted(tag for tag, count in firsts.items() if count >= _LEAST_IN_A_GROUP)
    groups: dict[str, list[Path]] = {heading: [] for heading in (CALM, *headings, _UNGROUPED)}
    for path in search(own):
        tags = own[path].tags
        groups[CALM if CALM in tags else next((tag for tag in tags if tag in groups), _UNGROUPED)].append(path)
    return {heading: paths for heading, paths in groups.items() if paths}


def _contents(kind: Kind, page: str = "") -> str:
    return ", ".join(f"[{tag}]({page}#{tag}) ({len(paths)})" for tag, paths in _groups(kind).items())


def _page_name(kind: Kind) -> str:
    return f"gallery-{kind}s.md"


def _page_of(kind: Kind) -> str:
    rows = dict(_figure_rows() if kind == "figure" else _asset_rows(kind))
    lines = [GENERATED, f"# Built-in {kind}s\n", f"{_SHOWN_AS[kind]} [The gallery](gallery.md) has the rest.\n"]
    lines.append(_contents(kind))
    for tag, paths in _groups(kind).items():
        lines += [f"\n## {tag.capitalize()}\n", f"| | {kind} | {'actions' if kind == 'figure' else 'knobs'} |"]
        lines += ["|---|---|---|", *(rows[path] for path in paths)]
    if kind == "figure":
        lines.append("\n## Gear")
        for slot, models in gear_by_slot().items():
            links = (f"[{gear.path.stem}](../materials/gear/{gear.path.name})" for gear in models)
            lines.append(f"\n`{slot}`: {', '.join(links)}\n\n![](images/built-in/gear/{slot}.png)")
    return "\n".join(lines) + "\n"


def _by_tag() -> Iterator[str]:
    counts = Counter(tag for kind in FOLDERS for label in labels(kind).values() for tag in label.tags)
    for tag in sorted(tag for tag, count in counts.items() if count >= _LEAST_FOR_THE_INDEX):
        found = {
            kind: [path.stem for path in search(labels(kind)) if tag in labels(kind)[path].tags] for kind in FOLDERS
        }
        parts = (f"*{kind}:* {', '.join(names)}" for kind, names in found.items() if names)
        yield f"| {tag} | {'<br>'.join(parts)} |"


def _index() -> str:
    lines = [
        GENERATED,
        "# Gallery\n",
        "All that is built in. Each name links to its file, which is a short lesson in [the language](materials.md).",
        "Turn a knob with `--set NAME=VALUE`. To find something, see the [tags](#tags), or try `pxbake list snow`.",
    ]
    for kind in _SHOWN_AS:
        page = _page_name(kind)
        lines += [f"\n## {kind.capitalize()}s\n", f"[All {len(labels(kind))}]({page}): {_contents(kind, page)}."]
    lines.append(f"They wear any of {len(labels('gear'))} pieces of [gear]({_page_name('figure')}#gear).")
    lines += ["\n## Flames\n", "| | scene | size | loop |\n|---|---|---|---|"]
    for scene in scenes():
        name, (width, height) = scene.path.stem, scene.size
        about, loop = _about("scene", scene.path, []), f"{scene.frames} frames at {scene.fps:g} fps"
        lines.append(f"| ![{name}](images/built-in/{name}.gif) | {about} | {width}×{height} | {loop} |")
    lines += ["\n## Fonts\n", "[Interface](ui.md#fonts) shows how to draw one.\n", "| | font | knobs |\n|---|---|---|"]
    for path, font in zip(labels("font"), fonts(), strict=True):
        knobs = "<br>".join(f"`{name} = {value}`" for name, value in font.style._asdict().items())
        picture = f"![{font.name}](images/built-in/fonts/{font.name}.png)"
        lines.append(f"| {picture} | {_about('font', path, [])} | {knobs} |")
    lines += ["\n## Tags\n", "| tag | calm grounds first |\n|---|---|", *_by_tag()]
    return "\n".join(lines) + "\n"


PAGES: dict[str, Callable[[], str]] = {
    "gallery.md": _index,
    **{_page_name(kind): partial(_page_of, kind) for kind in _SHOWN_AS},
}
