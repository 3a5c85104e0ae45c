"""The pictures that no page's own example bakes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from docs.make import examples, gallery, pages
from pxbake.asset.asset import Asset
from pxbake.asset.load import load_asset
from pxbake.atlas.assemble import open_atlas
from pxbake.atlas.bake import bake_for_picture
from pxbake.cli.init import KITS, copy_kit
from pxbake.codec.gif import write_gif
from pxbake.field import OPERATORS
from pxbake.field.grid import Grid, Stage, Take
from pxbake.field.operator import Operator
from pxbake.figure.figure import Figure
from pxbake.figure.load import load_figure
from pxbake.fire.render import render
from pxbake.fire.scene import Scene
from pxbake.font.text import typeset
from pxbake.level.autotile import autotile
from pxbake.level.draw import draw
from pxbake.level.legend import Legend
from pxbake.level.parse import parse_level, read_text
from pxbake.picture import Clip, as_colors, enlarge
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import Kind
from pxbake.read.table import Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.run import Run
from pxbake.spec.asked import usual_spec_of
from pxbake.terrain.trial_map import edge_clip
from pxbake.timing import Timing
from pxbake.workers import Workers

DOCS = Path(__file__).resolve().parent.parent
GAME = DOCS.parent / "examples/game"
# A picture's path under docs/, and its frames.
Named = tuple[str, Clip]

_GAP = 2
# Behind sprites and edges: white smoke would be lost on a light page, and dark outlines on a dark one.
_BACKDROP = (0x66, 0x72, 0x8C)
_SPRITES_ROW_WIDTH, _MOST_VARIANTS = 200, 4
_SMALL_ROW_WIDTH = 140
_PAUSE_AFTER_AN_EFFECT = 6
_GEAR_ACROSS, _GEAR_SHOWN_IN = 11, {"sidearm": "shoot", "load": "carry"}
_LARGEST_FLAME = 160
_SPECIMEN = "“Take this key,” she said…\nHP 12/40, 350 gold\nÉlan, Grüße, żółć, kůň"
_OPERATOR_SIDE, _OPERATOR_FRAMES, _GREYS = 64, 8, 32
_OPERATOR_STAGES = {
    None: Stage(),
    "sprite": Stage(("constant", "constant")),
    "rule": Stage(("edge", "edge")),
    "edge": Stage(land=enlarge(np.array([[[0, 0, 0, 0], [0, 1, 1, 1], [1, 1, 0, 1], [0, 1, 0, 0]]]), 16) > 0),
}


def save(clip: Clip, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".png":
        next(clip.pictures()).to_image().save(path, optimize=True)
    else:
        with path.open("wb") as file:
            write_gif(file, clip)


def _clip(frames: np.ndarray, palette: np.ndarray, clear: int | None, fps: float = 8) -> Clip:
    return Clip(frames[0].shape[::-1], palette, clear, Timing(len(frames), fps), frames.__iter__)


def _side_by_side(parts: Sequence[np.ndarray], gap_index: int) -> np.ndarray:
    """Each part is frames x height x width."""
    spaced = [np.pad(part, ((0, 0), (0, 0), (0, _GAP)), constant_values=gap_index) for part in parts]
    return np.concatenate(spaced, axis=2)[..., :-_GAP]


def _on_backdrop(palette: np.ndarray) -> np.ndarray:
    """As opaque colours, since a GIF has no partial alpha."""
    alpha = palette[:, 3:].astype(int) if palette.shape[1] == 4 else 255
    return ((palette[:, :3].astype(int) * alpha + np.array(_BACKDROP) * (255 - alpha) + 127) // 255).astype(np.uint8)


def _palette(asset: Asset) -> np.ndarray:
    """A colour for each shade, the transparent one too."""
    return _on_backdrop(as_colors([*(color for ink in asset.inks for color in ink.colors), _BACKDROP]))


def _frames(asset: Asset, variant: int = 0) -> np.ndarray:
    return asset.bake([Take(1, variant, frame) for frame in range(asset.timing.frames)], Workers()).shades


def _material_clip(material: Asset) -> Clip:
    sized = {side: load_asset(material.about.path, Inputs(), Table.of({"size": side})) for side in (32, 16)}
    frames = _side_by_side([enlarge(_frames(each), 1, 64 // side) for side, each in sized.items()], material.clear)
    clip = _clip(frames, _palette(material), material.clear, material.timing.fps)
    return clip.enlarged(2)


def _edge_clip(edge: Asset) -> Clip:
    clip = edge_clip(edge, 1, None)
    palette = _on_backdrop(clip.palette)
    if clip.transparent is not None:
        palette[clip.transparent] = _BACKDROP
    return clip._replace(palette=palette, transparent=None).enlarged(2)


def _sprite_clip(sprite: Asset) -> Clip:
    count = 1 if sprite.timing.moves else np.clip(_SPRITES_ROW_WIDTH // sprite.size[0], 1, _MOST_VARIANTS)
    variants = {(frames := _frames(sprite, variant)).tobytes(): frames for variant in range(count)}
    row = _side_by_side(list(variants.values()), sprite.clear)
    pause = 0 if sprite.timing.loop else _PAUSE_AFTER_AN_EFFECT
    framed = np.pad(row, ((0, pause), (_GAP, _GAP), (_GAP, _GAP)), constant_values=sprite.clear)
    clip = _clip(framed, _palette(sprite), None, sprite.timing.fps)
    return clip.enlarged(3 if clip.size[0] <= _SMALL_ROW_WIDTH else 2)


def _figure_colors(figure: Figure, takes: Sequence[Take]) -> np.ndarray:
    """Cels x height x width x RGBA."""
    colors = [(*color, 255)[:4] for ink in figure.inks for color in ink.colors]
    return np.array([*colors, (0, 0, 0, 0)], np.uint8)[figure.bake(takes, Workers()).shades]


def _tabled(rows: Sequence[Sequence[np.ndarray]], fps: float = 8) -> Clip:
    """Each cell is frames x height x width x RGBA. All are trimmed alike, and the backdrop fills the rest."""
    cells = np.array([[*row, *[np.zeros_like(row[0])] * (len(rows[0]) - len(row))] for row in rows])
    down, across = np.nonzero(cells[..., 3].any(axis=(0, 1, 2)))
    cells = cells[:, :, :, max(down.min() - 1, 0) : down.max() + 2, max(across.min() - 1, 0) : across.max() + 2]
    pixels = np.concatenate([np.concatenate(list(row), axis=2) for row in cells], axis=1)
    pixels[pixels[..., 3] < 128] = (*_BACKDROP, 255)
    colors, indices = np.unique(pixels.view("<u4")[..., 0], return_inverse=True)
    palette = colors.view(np.uint8).reshape(-1, 4)[:, :3]
    return _clip(indices.reshape(pixels.shape[:3]).astype(np.uint8), palette, None, fps).enlarged(2)


def _figure_clip(figure: Figure) -> Clip:
    walks = {name: timing for name, timing in figure.animations.items() if name.startswith("walk_")}
    takes = [Take(frame=frame, animation=name) for name in walks for frame in range(walks[name].frames)]
    row = np.split(_figure_colors(figure, takes), len(walks))
    return _tabled([row], walks["walk_down"].fps)


def built_ins() -> dict[str, Callable[[], Clip]]:
    """The gallery's hundreds of pictures, each by its path. One is baked when it is called for."""
    clips: dict[Kind, Callable[[Asset], Clip]] = {
        "material": _material_clip,
        "edge": _edge_clip,
        "sprite": _sprite_clip,
    }
    return {
        **{
            gallery.gallery_picture(each): partial(clips[kind], each) for kind in clips for each in gallery.assets(kind)
        },
        **{f"images/built-in/figures/{each.name}.gif": partial(_figure_clip, each) for each in gallery.figures()},
    }


def gear() -> Iterator[Named]:
    inputs = Inputs()
    for slot, pieces in gallery.gear_by_slot().items():
        action, facings = _GEAR_SHOWN_IN.get(slot, "idle"), ("down", "up_right")
        worn = []
        for piece in pieces:
            dressed = {"hair": "short_hair", "hat": "none", "clothes": "tunic", slot: piece.path.stem}
            figure = load_figure(inputs.find("person", "figure"), inputs, Table.of({"set": dressed, "facings": 8}))
            worn.append(_figure_colors(figure, [Take(animation=f"{action}_{facing}") for facing in facings]))
        rows = [worn[first : first + _GEAR_ACROSS] for first in range(0, len(worn), _GEAR_ACROSS)]
        yield f"images/built-in/gear/{slot}.png", _tabled([[cels[[n]] for cels in row] for row in rows for n in (0, 1)])


def flames() -> Iterator[Named]:
    for scene in gallery.scenes():
        clip = render(scene, Workers(), 4) if scene.ramp else _thinned(scene)
        yield f"images/built-in/{scene.path.stem}.gif", clip


def fonts() -> Iterator[Named]:
    for font in gallery.fonts():
        (ink,) = font.inks
        shades = np.pad(typeset(font, _SPECIMEN), _GAP, constant_values=len(ink.colors))
        clip = _clip(shades[None], as_colors([*ink.colors, _BACKDROP]), None)
        yield f"images/built-in/fonts/{font.name}.png", clip.enlarged(3)


def _thinned(scene: Scene) -> Clip:
    """A large flame, with every other frame and most of its pixels left out."""
    clip, every = render(scene, Workers()), -(-max(scene.size) // _LARGEST_FLAME)
    frames = np.array([frame[::every, ::every].copy() for frame in islice(clip.frames(), 0, None, 2)])
    return _clip(frames, clip.palette, clip.transparent, scene.fps / 2)._replace(exact=clip.exact)


def operators() -> Iterator[Named]:
    palette = as_colors([*((round(255 * grey / (_GREYS - 1)),) * 3 for grey in range(_GREYS)), _BACKDROP])
    for operator in OPERATORS.values():
        shares = ((field - field.min()) / (np.ptp(field) or 1) for field in _example_results(operator))
        greys = [(share * (_GREYS - 1) + 0.5).astype(np.uint8) for share in shares]
        yield pages.operator_picture(operator), _clip(_side_by_side(greys, _GREYS), palette, None).enlarged(2)


def _example_results(operator: Operator) -> list[np.ndarray]:
    frames = _OPERATOR_FRAMES if pages.shows_time(operator) else 1
    outputs = {f"result_{name}": f"{operator.example}.{name}".rstrip(".") for name in operator.results}
    recipe = Recipe(Table.of(outputs), Table.of({"gem": pages.GEM}), operator.only_in or "material")
    for name in outputs:
        recipe.output(name)
    # An edge's picture is its whole land, of 16 px tiles.
    side = 16 if operator.only_in == "edge" else _OPERATOR_SIDE
    takes = [Take(frame=frame) for frame in range(frames)]
    grid = Grid.of((side, side), takes, frames, stage=_OPERATOR_STAGES[operator.only_in])
    fields = Run(recipe.program(), outputs)(grid).values()
    return [np.broadcast_to(field, (frames, _OPERATOR_SIDE, _OPERATOR_SIDE)) for field in fields]


def kits() -> Iterator[Named]:
    for kit in KITS:
        copy_kit(kit, Path(kit))
        yield f"images/kits/{kit}.gif", _level(Path(kit, "level.txt"))


def island() -> Iterator[Named]:
    yield "images/island.gif", _level(GAME / "levels/island.txt")


def readme() -> Iterator[Named]:
    """The level that the README opens with, and its hero walking in every facing."""
    copy_kit("village", Path("readme"))
    level = Path("readme/level.txt")
    level.write_text(examples.blocks(examples.README, "level")[0], "utf-8")
    yield "images/readme/level.gif", _level(level)
    inputs = Inputs()
    hero = load_figure(inputs.find("adventurer", "figure"), inputs, Table.of({"facings": 8}))
    yield "images/readme/walk.gif", _figure_clip(hero)


def _level(path: Path) -> Clip:
    """As `pxbake map` draws it, moving."""
    inputs = Inputs()
    atlas = open_atlas(usual_spec_of(path), Table(), inputs)
    tile_map = autotile(parse_level(read_text(path, inputs), str(path), atlas.spec), Legend(atlas))
    clip = draw(tile_map, atlas, lambda: bake_for_picture(atlas, tile_map, True, Workers(1)), animated=True)
    return clip.enlarged(2) if atlas.tile_set.grid[1] < 32 else clip


GENERATORS = (gear, flames, fonts, operators, kits, island, readme)
