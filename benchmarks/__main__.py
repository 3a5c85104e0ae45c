"""`python -m benchmarks [PART...]` runs the named parts, or all."""

import contextlib
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

PARTS = {
    "memory": "commands",
    "growth": "commands",
    "large_levels": "levels",
    "refusals": "refusals",
    "start_up": "commands",
    "sheets": "commands",
    "exports": "commands",
    "fire": "commands",
    "figures": "commands",
    "builds": "builds",
    "village": "levels",
    "levels": "levels",
    "oaks": "levels",
    "materials": "materials",
    "preview": "preview",
}


def run(part: str) -> None:
    # A folder each, or Godot would import every other part's files.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        getattr(import_module(f"benchmarks.{PARTS[part]}"), part)()


if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        # A process each: what one leaves in memory would slow the next, and count in the peaks of its children.
        with ProcessPoolExecutor(1) as process:
            process.submit(run, part).result()
