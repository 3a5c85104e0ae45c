"""Levels and sprites: against Tiled, Godot, and smaller ones of their own."""

import os
import random
import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

from benchmarks.measure import PXBAKE, Work, best_times, pxbake, report

ISLANDS = """size = 16
variants = 4

[[tile]]
material = "sea"
symbol = "~"

[[tile]]
material = "beach"
over = "sea"
edge = "shore"
symbol = "."

[[tile]]
material = "lawn"
over = "beach"
edge = "fringe"
symbol = ","
"""
# Paints the level's cells with the brush, ground by ground from the lowest, and prints only the time of that.
BRUSH = """extends SceneTree
func _init():
    var layer = TileMapLayer.new()
    layer.tile_set = load("res://islands.tres")
    var rows = FileAccess.get_file_as_string("res://256.txt").split("\\n")
    var spent = 0
    for ground in [["sea", "~.,"], ["beach", ".,"], ["lawn", ","]]:
        var cells: Array[Vector2i] = []
        for y in rows.size():
            for x in rows[y].length():
                if rows[y][x] in ground[1]:
                    cells.append(Vector2i(x, y))
        for terrain in layer.tile_set.get_terrains_count(0):
            if layer.tile_set.get_terrain_name(0, terrain) == ground[0]:
                var start = Time.get_ticks_usec()
                layer.set_cells_terrain_connect(cells, 0, terrain, false)
                spent += Time.get_ticks_usec() - start
    print("SPENT ", spent / 1e6)
    layer.free()
    quit()
"""


def write_islands(side: int) -> str:
    """Round patches of lawn, each with a beach around it."""
    Path("islands.toml").write_text(ISLANDS)
    dice, rows = random.Random(1), [["~"] * side for _ in range(side)]
    patches = [(dice.randrange(side), dice.randrange(side), dice.randint(1, 7)) for _ in range(side * side // 150)]
    for symbol, more in ((".", 2), (",", 0)):
        for x, y, radius in patches:
            reach = radius + more
            for row in range(max(y - reach, 0), min(y + reach + 1, side)):
                half = int((reach * reach - (row - y) ** 2) ** 0.5)
                left, right = max(x - half, 0), min(x + half + 1, side)
                rows[row][left:right] = symbol * (right - left)
    Path(f"{side}.txt").write_text("\n".join(map("".join, rows)))
    return f"map {side}.txt --spec islands.toml"


def write_woods(side: int) -> str:
    """The islands, with a tree or a lamp on a fifth of the lawn, each with its shadow."""
    write_islands(side)
    props = 'sprite = "oak"\nvariants = 4\nsymbol = "T"', 'sprite = "lamp_post"\nhalo = true\nsymbol = "i"'
    Path("woods.toml").write_text("drop_shadow = 0.3\n" + ISLANDS + "".join(f"\n[[tile]]\n{each}\n" for each in props))
    dice, ground = random.Random(1), Path(f"{side}.txt").read_text()
    standing = (dice.choices(" Ti", (80, 19, 1))[0] if mark == "," else mark.strip("~.") or " " for mark in ground)
    Path("woods.txt").write_text(f"{ground}\n---\n{''.join(standing)}")
    return "map woods.txt --spec woods.toml"


def write_village(side: int) -> str:
    """The kit's own level, repeated, for its rules to dress."""
    if not Path("kit").exists():
        _quietly(PXBAKE, "init", "village", "kit")
    cells, parting, legend = Path("kit/level.txt").read_text("utf-8").partition("--- [legend]")
    rows = [(row * side)[:side] for row in cells.split()]
    Path(f"village{side}.txt").write_text("\n".join([*(rows * side)[:side], parting + legend]), "utf-8")
    return f"map village{side}.txt --spec kit/world.toml"


def write_forest(side: int) -> str:
    """A prop in every cell."""
    Path("forest.toml").write_text('size = 16\n[legend]\n"." = { material = "lawn" }\nT = { sprite = "oak" }\n')
    Path(f"forest{side}.txt").write_text("---\n".join((symbol * side + "\n") * side for symbol in ".T"))
    return f"map forest{side}.txt --spec forest.toml"


def _quietly(*command: str) -> str:
    settings = {
        **os.environ,
        "QT_QPA_PLATFORM": "offscreen",
        "HOME": str(Path.cwd()),
        "XDG_RUNTIME_DIR": str(Path.cwd()),
    }
    return subprocess.run(command, env=settings, capture_output=True, text=True, check=True).stdout


def _against_tiled(tmx: str, works: dict[str, Work], rounds: int) -> None:
    draw = partial(_quietly, "tmxrasterizer", "--no-smoothing", tmx, "tiled.png")
    theirs, *times = best_times(draw, *works.values(), rounds=rounds)
    peer = f"tmxrasterizer, only drawing: {theirs * 1e3:.0f} ms"
    for label, ours in zip(works, times, strict=True):
        report(label, f"{ours * 1e3:.0f} ms", peer, f"{theirs / ours:.1f}x as fast")


def village() -> None:
    if not shutil.which("tmxrasterizer"):
        return
    line, picture = write_village(256), Path("kit/assets/large.png")
    shutil.copy("village256.txt", "kit/levels/large.txt")
    build = pxbake("build kit/world.toml")
    build()
    works = {
        "map, 256 x 256 cells of the village, to a PNG": pxbake(f"{line} -o village.png"),
        "  the same by build": lambda: (picture.unlink(), build()),
        "  by map, with all of its art to bake first": pxbake(f"{line} -o village.png --force"),
    }
    _against_tiled("kit/assets/large.tmx", works, rounds=4)


def levels() -> None:
    line, woods = write_islands(256), write_woods(256)
    pxbake(f"{line} -o 256.tmx -o 256.tscn")()
    if shutil.which("tmxrasterizer"):
        _against_tiled("256.tmx", {"map, 256 x 256 cells, to a PNG": pxbake(f"{line} -o 256.png")}, rounds=7)
        pxbake(f"{woods} -o woods.tmx")()
        _against_tiled("woods.tmx", {"  with shadows and halos": pxbake(f"{woods} -o woods_level.png")}, rounds=7)
    if shutil.which("godot"):
        Path("project.godot").write_text("config_version=5\n")
        Path("brush.gd").write_text(BRUSH)
        _quietly("godot", "--headless", "--import")
        theirs = float(_quietly("godot", "--headless", "--script", "brush.gd").partition("SPENT ")[2].split()[0])
        (ours,) = best_times(pxbake(f"{line} -o 256.tscn"), rounds=7)
        peer = f"Godot's brush, only painting: {theirs * 1e3:.0f} ms"
        report("map, 256 x 256 cells, to a .tscn", f"{ours * 1e3:.0f} ms", peer, f"{theirs / ours:.1f}x as fast")


def large_levels() -> None:
    maps = "tmx", "tmj", "tscn"
    for title, write, endings in (
        ("of ground", write_islands, (*maps, "png")),
        ("of the village", write_village, maps),
        ("with a prop each", write_forest, maps),
    ):
        lines = {side: write(side) for side in (256, 1024)}
        for ending in endings:
            (quick, little), (slow, much) = (
                _time_and_memory(f"{line} -o {write.__name__}/{side}.{ending}") for side, line in lines.items()
            )
            report(
                f"1,024 x 1,024 cells {title}, to a .{ending}",
                f"{much:.0f} MB",
                f"a sixteenth of the cells: {quick * 1e3:.0f} ms, {little:.0f} MB",
                f"time {slow / quick:.1f}x, memory {much / little:.1f}x",
            )


def _time_and_memory(line: str) -> tuple[float, float]:
    start = time.perf_counter()
    memory = pxbake(line)()
    return time.perf_counter() - start, memory


def oaks() -> None:
    for count in (100, 1000):
        Path(f"oaks{count}.toml").write_text(f'[[tile]]\nsprite = "oak"\nvariants = {count}\n')
    few, many = best_times(
        *(pxbake(f"atlas --spec oaks{count}.toml -o oaks{count}.png") for count in (100, 1000)), rounds=3
    )
    report("atlas, 1,000 oaks", f"{many * 1e3:.0f} ms", f"100 oaks: {few * 1e3:.0f} ms", f"{many / few:.1f}x")
