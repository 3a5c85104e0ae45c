"""`python -m benchmarks [PART...]` runs the named parts, or all."""

import contextlib
import sys
import tempfile
from importlib import import_module

# Memory comes first, and parts are imported late: a child's peak starts from the size of this process.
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

for part in sorted(sys.argv[1:] or PARTS, key=list(PARTS).index):
    # A folder each, or Godot would import every other part's files.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        getattr(import_module(f"benchmarks.{PARTS[part]}"), part)()
