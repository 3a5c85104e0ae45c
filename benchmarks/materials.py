"""Whole bakes at 1024 x 1024, beside FastNoiseLite making only stone's two noises."""

from functools import partial
from statistics import geometric_mean

import numpy as np
from pyfastnoiselite import pyfastnoiselite as peer

import pxbake
from benchmarks.measure import best_times, report
from pxbake.read.inputs import BUILT_IN

SIDE = 1024
REFERENCE = ("stone", "grass", "wood", "brick", "lava")


def stones_noises():
    value, cells = peer.FastNoiseLite(1), peer.FastNoiseLite(1)
    value.noise_type, value.frequency = peer.NoiseType.NoiseType_Value, 1 / 4
    value.fractal_type, value.fractal_octaves = peer.FractalType.FractalType_FBm, 3
    cells.noise_type, cells.frequency = peer.NoiseType.NoiseType_Cellular, 1 / 8
    cells.cellular_return_type = peer.CellularReturnType.CellularReturnType_Distance2Sub
    points = np.indices((SIDE, SIDE), np.float32).reshape(2, -1)
    return lambda: (value.gen_from_coords(points), cells.gen_from_coords(points))


def a_pixel(seconds: float) -> str:
    return f"{seconds * 1e9 / SIDE**2:.1f} ns/px"


def materials() -> None:
    noises = stones_noises()

    def compare(name: str, jobs: int | None, rounds: int) -> float:
        ours, theirs = best_times(partial(pxbake.bake, name, SIDE, jobs=jobs), noises, rounds=rounds)
        label = f"bake {name}" + (", one thread" if jobs else "")
        report(label, a_pixel(ours), f"FastNoiseLite: {a_pixel(theirs)}", f"{theirs / ours:.1f}x as fast")
        return ours

    compare("stone", 1, 15)
    report("the five, geometric mean", a_pixel(geometric_mean([compare(name, None, 15) for name in REFERENCE])), "", "")
    for path in sorted(BUILT_IN.glob("*.toml")):
        if path.stem not in REFERENCE:
            compare(path.stem, None, 3)
