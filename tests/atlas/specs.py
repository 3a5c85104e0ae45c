"""Writing specs, and looking at a sheet as a painted map does: by cell, not by name."""

import tomllib
from pathlib import Path
from xml.etree import ElementTree

import tomli_w

from tests.support import rgba, write


def write_spec(*entries, path="w.toml", **top):
    top = {"size": 8, "formats": ["json", "tiled"], **top}
    return write(path, tomli_w.dumps(top) + "".join(f"\n[[tile]]\n{_inline(entry)}" for entry in entries))


def _inline(entry):
    def value(item):
        if isinstance(item, dict):
            return (
                "{ "
                + ", ".join(
                    f"{tomli_w.dumps({key: 0}).partition(' =')[0]} = {value(each)}" for key, each in item.items()
                )
                + " }"
            )
        return " ".join(tomli_w.dumps({"v": item}).partition("= ")[2].split("\n"))

    return "".join(f"{key} = {value(item)}\n" for key, item in entry.items())


def lock(path="w.lock"):
    return tomllib.loads(Path(path).read_text("utf-8"))


def tileset(path="atlas.tsx"):
    """Each tile's element, by its id."""
    return {int(tile.get("id")): tile for tile in ElementTree.parse(path).findall("tile")}


def ids(path="atlas.tsx"):
    """Each tile's id, by its name. Of a tile's old place and its present one, this has the one that the brush picks."""
    tiles = sorted(tileset(path).items(), key=lambda item: item[1].get("probability") != "0")
    return {tile.get("type"): number for number, tile in tiles if tile.get("type")}


def shown(number, sheet="atlas.png", side=8):
    """The pixels that a map painted with this id shows."""
    pixels = rgba(sheet)
    row, column = divmod(number, pixels.shape[1] // side)
    return pixels[row * side : (row + 1) * side, column * side : (column + 1) * side]


def wang_sets(path="atlas.tsx"):
    """For each set: by a colour's name, the chance of each tile that is all of that colour, by the tile's name."""
    tiles, found = tileset(path), []
    for wang_set in ElementTree.parse(path).iter("wangset"):
        names = [color.get("name") for color in wang_set.findall("wangcolor")]
        chances = {name: {} for name in names}
        for wang_tile in wang_set.findall("wangtile"):
            colors, tile = set(wang_tile.get("wangid").split(",")) - {"0"}, tiles[int(wang_tile.get("tileid"))]
            if len(colors) == 1 and float(tile.get("probability", 1)):
                chances[names[int(colors.pop()) - 1]][tile.get("type")] = float(tile.get("probability", 1))
        found.append(chances)
    return found
