"""Specs whose grounds stack, with rules, levels and a second day's edits, made at random. Most are sound."""

import re

import tomli_w

from tests.generated_worlds import some

_MATERIALS = ("stone", "dirt", "lawn", "beach", "boards")
_EDGES = ("ragged", "square", "fringe", "cap", "fence")
_WHERE = (
    "{}",
    "{}",
    "not {}",
    "{} or empty",
    "{} and shift({}, 0, -1)",
    "depth({}, 3) > 1",
    "grow({}, 1) and not solid",
    "outline({}) or slope",
    "noise(cell=3) > 0.5 and not props",
    "{} and canvas().x < columns / 2",
    "height > 1 or typed",
)
_NAMING = ("on", "joins", "over", "where", "put")


def spec(dice):
    """With its entries under `tile`: first grounds, then what stands."""
    top = {"size": 16, "columns": 12, **some(dice, 0.2, projection=["isometric"], seed=[5], drop_shadow=[0.3])}
    entries = []
    for number in range(dice.randint(2, 4)):
        entries.append(_ground(dice, f"ground{number}", names(entries), "projection" in top))
    entries[1].setdefault("edge", "square")
    entries += [_standing(dice, f"thing{number}", names(entries)) for number in range(dice.randint(1, 3))]
    for entry, symbol in zip(entries, "abcdefg", strict=False):
        entry["symbol"] = symbol
    land = [{"where": "empty", "put": "ground0"}, *(rule(dice, entries, is_land=True) for _ in range(2))]
    return {**top, "tile": entries, "rule": [rule(dice, entries) for _ in range(dice.randrange(4))], "land": land}


def names(entries):
    return [entry.get("name") or entry["zone"] for entry in entries]


def _ground(dice, name, lower, is_isometric):
    entry = {"name": name, "material": dice.choice(_MATERIALS), **some(dice, 0.35, solid=[True], variants=[2])}
    if lower and dice.random() < 0.8:
        entry |= {"edge": dice.choice(_EDGES), **some(dice, 0.2, joins=lower, on=lower, covers=[True], over=lower)}
    if is_isometric:
        return entry | ({"side": "earth", **some(dice, 0.6, height=[1, 2, 3])} if dice.random() < 0.7 else {})
    return entry | (some(dice, 0.7, slopes=[["1:1"], ["1:1", "1:2"]]) if entry.get("edge") == "cap" else {})


def _standing(dice, name, grounds):
    prop = {"name": name, "sprite": dice.choice(["rock", "crate"]), **some(dice, 0.4, solid=[True])}
    kinds = (
        {"zone": name},
        {"name": name, "object": "spawn", "properties": {"team": 1}},
        prop | {"object": "chest"},
        prop | {"tile": True, **some(dice, 0.5, covers=[True])},
        *[prop | some(dice, 0.3, size=[40], flip=[True, "random"], jitter=[3])] * 3,
    )
    return dice.choice(kinds) | some(dice, 0.25, on=[*grounds, grounds, "empty"])


def rule(dice, entries, is_land=False):
    known = names(entries)
    keys = {
        "where": dice.choice(_WHERE).format(*dice.choices(known, k=2)),
        "put": dice.choices([*known * 4, "empty", "/", "\\"], k=dice.randint(1, 2)),
        **some(dice, 0.3, chance=[0, 0.5], apart=[2, 5]),
    }
    return keys if is_land else keys | some(dice, 0.25, jitter=[4, [0, 9]], flip=[True, "random"], beneath=[True])


def level(dice, entries):
    """It may have a second layer, and a legend of its own."""
    symbols = [entry["symbol"] for entry in entries]
    own = {"1": {"is": dice.choice(symbols)}, "2": {"object": "door", "properties": {"to": "cave"}}}
    own = own if dice.random() < 0.4 else {}
    width, rows = dice.randint(1, 9), dice.randint(1, 6)

    def layer(choices):
        return "".join("".join(dice.choices(choices, k=width)) + "\n" for _ in range(rows))

    text = layer([*symbols[:2] * 2, *symbols, *own, *" " * (dice.random() < 0.3)])
    if dice.random() < 0.3:
        text += "---\n" + layer([*symbols, *" " * 6])
    return text + (f"--- [legend]\n{tomli_w.dumps(own)}" if own else "")


def parent_and_child(dice, whole):
    """Two specs, of which the second extends `parent.toml`, that together say the same."""
    parent, child = {}, {"extends": "parent.toml"}
    for key, value in whole.items():
        if isinstance(value, list):
            cut = dice.randint(0, len(value))
            parent[key], child[key] = value[:cut], value[cut:]
        else:
            dice.choice([parent, child])[key] = value
    return parent, child


def rename(whole, entry):
    """With `was`, and wherever the spec names it."""
    old, new = entry["name"], entry["name"] + "x"
    entry |= {"name": new, "was": [*entry.get("was", []), old]}

    def renamed(value):
        return list(map(renamed, value)) if isinstance(value, list) else re.sub(rf"\b{old}\b", new, value)

    for table in (*whole["tile"], *whole["rule"], *whole["land"]):
        table |= {key: renamed(table[key]) for key in _NAMING if key in table}


def edit(dice, whole):
    """Makes one, and says which."""
    entries = whole["tile"]
    entry = dice.choice([each for each in entries if "material" in each or "sprite" in each])
    match kind := dice.choice(["solid", "solid", "reorder", "over", "flip", "rename"]):
        case "solid":
            entry["solid"] = not entry.get("solid")
        case "reorder":
            entries.insert(dice.randrange(len(entries)), entries.pop(entries.index(entry)))
        case "over":
            for each in entries:
                each.pop("over", None)
        case "flip":
            whole["rule"].append(rule(dice, entries) | {"flip": "random"})
        case "rename":
            rename(whole, entry)
    return kind
