import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np

import pxbake
from tests.support import ROOT, program, rgba


def test_a_wheel_built_from_the_source_distribution_has_everything_and_runs():
    for name in ("pxbake", "materials"):
        shutil.copytree(ROOT / name, f"source/{name}", ignore=shutil.ignore_patterns("__pycache__"))
    shipped = {path.relative_to("source").as_posix() for path in Path("source").rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, "source")
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "source"], check=True, capture_output=True
    )
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        assert shipped <= {name.replace("pxbake/materials/", "materials/") for name in wheel.namelist()}
        wheel.extractall("installed")

    command = [sys.executable, "-m", "pxbake", "tile", "stone", "--size", "32", "--depfile", "stone.d"]
    subprocess.run(command, env={**os.environ, "PYTHONPATH": "installed"}, check=True)
    assert np.array_equal(rgba("stone.png"), rgba(pxbake.bake("stone")))
    assert "installed/pxbake/materials/stone.toml" in Path("stone.d").read_text()

    installed = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    installed["PYTHONPATH"] = str(Path("installed").resolve())
    subprocess.run([*command[:3], "init", "village", "mygame"], env=installed, check=True)
    make = [program("make"), f"PXBAKE={shlex.join(command[:3])}"]
    built = subprocess.run(make, cwd="mygame", env=installed, check=True, capture_output=True, text=True)
    assert "warning" not in built.stderr.lower()
    assert rgba("mygame/assets/level.png").shape[1] >= 640
    assert Path("mygame/game/mover.gd").exists()
