"""Work past a limit, composed in several ways. Each is to be refused within a second, in 1 GB of address space."""

import resource
import subprocess
import time
from pathlib import Path

from benchmarks.measure import PXBAKE, report

MEMORY = 2**30
GROUND = 'size = 16\n[legend]\n"." = { material = "lawn" }\n'
OAKS = GROUND + 'T = { sprite = "oak", solid = true }\n'
RULE = '[[rule]]\nwhere = "{}"\nput = "{}"\n'
FIGURE = '[[tile]]\nfigure = "person"\nname = "p{0}"\nfacings = 8\nset = {{ trunk = {1}, hat = "helm" }}\n'


def _level(side: int, layers: int = 1) -> str:
    return "---\n".join([("." * side + "\n") * side] * layers)


def _nested(depth: int, layers: int, size: int) -> dict[str, str]:
    """Each sprite holds several variants of the next."""
    head = f'kind = "sprite"\nsize = {size}\n'
    files = {
        f"s{level}.toml": head
        + "".join(f'[[layer]]\nsprite = "s{level + 1}.toml"\nvariant = {variant + 1}\n' for variant in range(layers))
        for level in range(depth)
    }
    return files | {f"s{depth}.toml": head + 'ramp = ["#000", "#fff"]\nrecipe.tone = "roll()"\n'}


def _overloads() -> list[tuple[str, str, dict[str, str]]]:
    atlas, dressed = "atlas --spec spec.toml", "map level.txt --spec spec.toml -o level.tmx"
    crowd = "".join(FIGURE.format(number, 1 + number / 1000) for number in range(200))
    giant = GROUND + 'T = { sprite = "oak", size = 384, solid = "shape" }\n' + RULE.format("lawn", "oak")
    noisy = "".join(RULE.format(f"fbm(octaves=12, seed={seed}) > 0.5", "oak") for seed in range(256))
    return [
        ("a figure's actions x facings x variants", atlas, {"spec.toml": FIGURE.format(0, 1) + "variants = 4000"}),
        ("200 figures, each set differently", atlas, {"spec.toml": crowd}),
        ("sprites inside sprites, 16 to each", "sprite s0.toml", _nested(5, 16, 16)),
        ("  4 to each, and large", "sprite s0.toml", _nested(6, 4, 1024)),
        ("256 rules x 1,024 x 1,024 cells", dressed, {"spec.toml": OAKS + noisy, "level.txt": _level(1024)}),
        (
            "a prop by rule in 2,048 x 2,048 cells",
            dressed,
            {"spec.toml": OAKS + RULE.format("lawn", "oak"), "level.txt": _level(2048)},
        ),
        ("a huge solid prop by rule in 1,024 x 1,024", dressed, {"spec.toml": giant, "level.txt": _level(1024)}),
        ("a level of 100 MB", dressed, {"spec.toml": GROUND, "level.txt": _level(4096, 6)}),
    ]


def refusals() -> None:
    for title, line, files in _overloads():
        for name, text in files.items():
            Path(name).write_text(text)
        start = time.perf_counter()
        ran = subprocess.run(
            [PXBAKE, *line.split(), "--force"],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY)),
        )
        outcome = "refused" if "limit" in ran.stderr else ran.stderr.strip()
        report(title, f"{(time.perf_counter() - start) * 1e3:.0f} ms", outcome, "aim: 1 s")
        Path("spec.lock").unlink(missing_ok=True)
