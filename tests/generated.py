"""Random recipes, made from the operators' signatures."""

from pxbake.field import OPERATORS
from pxbake.field.operator import REQUIRED

NUMBERS = ["0", "1", "0.5", "2", "-3", "0.25", "7"]
ODD_NUMBERS = ["1e-30", "1e30", "-0.0", "4294967296", "1e9", "(1, 2)", "gem"]


def expression(dice, depth):
    if depth == 0 or dice.random() < 0.1:
        return dice.choice(ODD_NUMBERS if dice.random() < 0.02 else NUMBERS)
    a, b, c = (expression(dice, depth - 1) for _ in range(3))
    return dice.choice(
        [
            f"({a} {dice.choice(['+', '-', '*', '*', '<', '>=', '!=', 'and', 'or', '/', '%'])} {b})",
            f"({a} if {b} else {c})",
            *[call(dice, [a, b, c])] * 4,
        ]
    )


def call(dice, fields):
    operator = dice.choice(
        [each for each in OPERATORS.values() if not each.only_in for _ in range(1 if each.kind == "maths" else 3)]
    )
    chosen = {
        name: argument(dice, parameter.accepts, fields)
        for name, parameter in operator.parameters.items()
        if parameter.default is REQUIRED or dice.random() < 0.35
    }
    if "cell" in chosen:
        chosen.pop("count", None)
    arguments = ", ".join(f"{name}={value}" for name, value in chosen.items())
    return f"{operator.name}({arguments}).{dice.choice(list(operator.results))}".rstrip(".")


def argument(dice, accepts, fields):
    if accepts.kind in ("field", "stamp"):
        return dice.choice(fields) if accepts.kind == "field" else "gem"
    low, high = max(accepts.low, -4), min(accepts.high, 9)
    one, other = (
        dice.randint(low, high) if "whole" in accepts.kind else round(dice.uniform(low, high), 2) for _ in "xy"
    )
    return f"({one}, {other})" if "pair" in accepts.kind and dice.random() < 0.5 else one


def material_text(dice):
    outputs = [dice.choice(["value", "tone"]), *(name for name in ("height", "alpha", "glow") if dice.random() < 0.2)]
    text = 'ramp = ["#000", "#444", "#888", "#ccc", "#fff"]\nstamps.gem = [".343. 43332 .321.", "43 21"]\n[recipe]\n'
    text += "".join(f'{name} = "fract({call(dice, [expression(dice, 2) for _ in range(3)])})"\n' for name in outputs)
    if dice.random() < 0.2:
        text += f'[[layer]]\nramp = ["#f00", "#ff0"]\nmask = "{expression(dice, 2)}"\n'
    return text
