"""Specs, levels and edits, made at random. Most are sound."""

import numpy as np
from PIL import Image

_MATERIALS = ("stone", "dirt", "water", "lawn", "sea", "vines")
_EDGES = ("square", "fringe", "shore", "cap", "pool")
_SYMBOLS = "abcdefghijklmnopqrstuvwxyz"


def write_images():
    dice = np.random.default_rng(1)
    for name, shape in (("tile.png", (16, 16)), ("strip.png", (10, 24))):
        Image.fromarray((dice.integers(1, 4, (*shape, 3)) * 80).astype(np.uint8)).save(name)


def some(dice, chance, /, **choices):
    return {key: dice.choice(values) for key, values in choices.items() if dice.random() < chance}


def top_of_spec(dice):
    return {
        "size": 16,
        **some(dice, 0.15, variants=[2], seed=[5], scale=[2], columns=[5, 9], extrude=[1], padding=[1]),
        **some(dice, 0.15, layout=["corner16", "blob47"], background=["#123456"], backdrop=[[{"sprite": "hills"}]]),
        **some(dice, 0.1, projection=["isometric"], maps=["normal"]),
    }


def entry_for(dice, others):
    """One that may lie over any of the others."""
    kind = dice.choice(["plain", "plain", "ragged", "edged", "edged", "sprite", "sprite", "fire", "image"])
    entry = some(dice, 0.2, seed=[7], solid=[True, "shape", "one-way"])
    entry["symbol"] = dice.choice(sorted(set(_SYMBOLS) - {other["symbol"] for other in others}))
    if dice.random() < 0.6:
        entry["name"] = f"n{dice.randrange(999)}"
    if kind == "image":
        return entry | dice.choice([{"image": "tile.png"}, {"image": "strip.png", "frames": 2}])
    entry |= some(dice, 0.3, variants=[2, 3])
    if kind == "fire":
        return entry | {"fire": "torch", "size": [12, 16], "frames": 4, "fps": 8}
    if kind == "sprite":
        sizes = dice.choice([{}, {"size": 24}, {"tile": True}])
        return entry | {"sprite": dice.choice(["rock", "crate", "coin"])} | sizes
    entry["material"] = dice.choice(_MATERIALS)
    if entry["material"] == "water":
        entry |= some(dice, 0.5, frames=[2, 4])
    if kind != "plain":
        entry |= terrain_keys(dice, others, kind == "edged")
    return entry


def terrain_keys(dice, others, has_edge):
    bases = [other.get("name", other["material"]) for other in others if "material" in other]
    keys = {"over": dice.choice([*bases, *bases, "transparent", "sand"])}
    if not has_edge:
        return keys | some(dice, 0.3, layout=["corner16", "blob47"])
    return keys | {"edge": dice.choice(_EDGES)} | some(dice, 0.4, slopes=[["1:1"], ["1:1", "1:2"]], edge_variants=[2])


def entries_of_spec(dice):
    entries = []
    for _ in range(dice.randint(1, 4)):
        entries.append(entry_for(dice, entries))
    return entries


def level_for(dice, entries):
    """Each layer has one entry on its base, so that most joints exist."""
    symbols = {entry.get("name", entry.get("material")): entry["symbol"] for entry in entries}
    layers = []
    for entry in dice.choices(entries, k=dice.randint(1, 3)):
        base = symbols.get(entry["over"], " ") if "over" in entry else dice.choice([" ", *symbols.values()])
        rows = [dice.choices([entry["symbol"], base], k=5) for _ in range(dice.randint(1, 4))]
        if entry.get("slopes"):
            rows.insert(
                0, [dice.choice("/\\") if cell == entry["symbol"] and x % 2 else base for x, cell in enumerate(rows[0])]
            )
        layers.append("".join("".join(row) + "\n" for row in rows))
    return "---\n".join(layers)


def edit(dice, entries):
    """Changes one thing that needs no word from the user, or renames an entry with `was`."""
    entry = dice.choice(entries)
    others = [other for other in entries if other is not entry]
    match dice.choice(["add", "replace", "rename", "variants", "terrain", "drop", "shuffle"]):
        case "add":
            entries.append(entry_for(dice, entries))
        case "replace" if "name" in entry:
            entries[entries.index(entry)] = entry_for(dice, others) | {"name": entry["name"]}
        case "rename" if "name" in entry:
            entry |= {"was": entry["name"], "name": entry["name"] + "x"}
            for other in others:
                other |= {"over": entry["name"]} if other.get("over") == entry["was"] else {}
        case "variants" if "image" not in entry:
            entry["variants"] = dice.randint(1, 3)
        case "terrain" if "material" in entry:
            keys = terrain_keys(dice, others, has_edge=True)
            entry |= keys | ({"over": entry["over"]} if "over" in entry else {})
        case "drop":
            for key in ("slopes", "edge_variants", "edge", "frames", "size")[: dice.randint(1, 5)]:
                entry.pop(key, None)
        case "shuffle":
            dice.shuffle(entries)
