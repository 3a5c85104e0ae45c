"""Random recipes, made from the operators' signatures."""

import numpy as np

from pxbake.field import OPERATORS
from pxbake.field.operator import REQUIRED

NUMBERS = ["0", "1", "0.5", "2", "-3", "0.25", "7"]
ODD_NUMBERS = ["1e-30", "1e30", "-0.0", "4294967296", "1e9", "(1, 2)", "gem"]
# What a kind's expressions start from, beside numbers.
LEAVES = {"material": [], "sprite": ["canvas().x", "canvas().y", "canvas().t", "roll()"], "edge": ["land()"]}
FILLS = ["brick", "grate", "water", "lava"]
HEAD = 'ramp = ["#000", "#444", "#888", "#ccc", "#fff"]\nstamps.gem = [".343. 43332 .321.", "43 21"]\n'


def expression(dice, depth, kind):
    if depth == 0 or dice.random() < 0.1:
        return dice.choice(ODD_NUMBERS if dice.random() < 0.02 else NUMBERS + LEAVES[kind])
    a, b, c = (expression(dice, depth - 1, kind) for _ in range(3))
    return dice.choice(
        [
            f"({a} {dice.choice(['+', '-', '*', '*', '<', '>=', '!=', 'and', 'or', '/', '%'])} {b})",
            f"({a} if {b} else {c})",
            *[call(dice, [a, b, c], kind)] * 4,
        ]
    )


def call(dice, fields, kind):
    offered = [each for each in OPERATORS.values() if each.only_in in (None, kind)]
    operator = dice.choice([each for each in offered for _ in range(1 if each.kind == "maths" else 3)])
    chosen = {
        name: argument(dice, parameter.accepts, fields)
        for name, parameter in operator.parameters.items()
        if parameter.default is REQUIRED or dice.random() < 0.35
    }
    if "cell" in chosen:
        chosen.pop("count", None)
    arguments = ", ".join(f"{name}={value}" for name, value in chosen.items())
    return f"{operator.name}({arguments}).{dice.choice(list(operator.results))}".rstrip(".")


def point(dice, fields):
    return f"({dice.choice([*fields, *NUMBERS])}, {dice.randrange(16)})"


def argument(dice, accepts, fields):
    match accepts.kind:
        case "field":
            return dice.choice(fields)
        case "stamp":
            return "gem"
        case "point":
            return dice.choice([dice.choice(fields), point(dice, fields)])
        case "points":
            return f"({', '.join(point(dice, fields) for _ in range(dice.randint(3, 5)))})"
    low, high = max(accepts.low, -4), min(accepts.high, 9)
    one, other = (
        dice.randint(low, high) if "whole" in accepts.kind else round(dice.uniform(low, high), 2) for _ in "xy"
    )
    return f"({one}, {other})" if "pair" in accepts.kind and dice.random() < 0.5 else one


def layer_text(dice, kind):
    fill = dice.choice(FILLS + ["top", "base"] * 2 * (kind == "edge"))
    paint, keys = dice.choice(
        [
            ('ramp = ["#f00", "#ff0"]\n', dice.choice([["mask"], ["mask", "tone"], ["value", "lift"]])),
            (f'material = "{fill}"\n', dice.choice([["mask"], ["mask", "lift"], ["mask", "tone"], ["lift"]])),
            ("", dice.choice([["lift"], ["mask", "lift"], ["mask", "value"]])),
        ]
    )
    return f"[[layer]]\n{paint}" + "".join(f'{key} = "{expression(dice, 1, kind)}"\n' for key in keys)


def file_text(dice, kind):
    text = f'kind = "{kind}"\n{HEAD}'
    if kind == "sprite":
        text += dice.choice(["", 'wrap = "x"\n']) + dice.choice(["", "animation.loop = false\n"])
    others = ["height", "alpha", "glow", *["solid"] * (kind != "material")]
    outputs = [dice.choice(["value", "tone"]), *(name for name in others if dice.random() < 0.2)]
    # A name that several outputs share is a field that one step might spoil for another.
    text += f'[recipe]\nshared = "{expression(dice, 1, kind)}"\n'
    for name in outputs:
        fields = ["shared", expression(dice, 1, kind), expression(dice, 2, kind)]
        text += f'{name} = "fract({call(dice, fields, kind)} + shared * 0.3)"\n'
    return text + "".join(layer_text(dice, kind) for _ in range(dice.choice([0, 0, 1, 3])))


def blotches(count):
    """Masks of a few discs and boxes, added or cut away."""
    dice = np.random.default_rng(1)
    for _ in range(count):
        shape = dice.integers(4, 49, 2)
        mask = np.zeros(shape, bool)
        for _ in range(dice.integers(1, 5)):
            centre, radii = dice.random(2) * shape, 2 + dice.random(2) * shape / 2
            down, across = abs(np.indices(shape) - centre[:, None, None]) / radii[:, None, None]
            part = (np.hypot if dice.random() < 0.5 else np.maximum)(down, across) < 1
            mask = mask | part if dice.random() < 0.75 else mask & ~part
        yield mask


def speckles(count):
    """Masks of noise, from nearly empty to nearly full."""
    dice = np.random.default_rng(2)
    for _ in range(count):
        yield dice.random(dice.integers(1, 33, 2)) < dice.random()
