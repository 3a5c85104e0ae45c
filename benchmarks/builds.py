"""`pxbake build` of each kit, against the bare imports: from nothing, after an edit, and under --watch."""

import contextlib
import shutil
import subprocess
from pathlib import Path

from benchmarks.measure import BARE_IMPORTS, PXBAKE, best_times, pxbake, report
from pxbake.cli.init import KITS


def builds() -> None:
    for kit in KITS:
        subprocess.run([PXBAKE, "init", kit, f"{kit} game"], check=True, capture_output=True)
        with contextlib.chdir(f"{kit} game"):
            _compare(f"build, the {kit} kit from nothing", _from_nothing, rounds=3)
            _compare("  after one level's edit", _after_an_edit, rounds=6)
            with subprocess.Popen([PXBAKE, "build", "--watch"], stderr=subprocess.PIPE, text=True) as watch:
                _wait_for("watching", watch)
                _compare("  the same under --watch", lambda: (_edit(), _wait_for("wrote", watch)), rounds=6)
                watch.terminate()


def _compare(title: str, work, rounds: int) -> None:
    ours, bare = best_times(work, BARE_IMPORTS, rounds=rounds)
    report(title, f"{ours * 1e3:.0f} ms", f"the bare imports: {bare * 1e3:.0f} ms", f"{ours / bare:.1f}x")


def _from_nothing() -> None:
    for folder in ("assets", ".pxbake"):
        shutil.rmtree(folder, ignore_errors=True)
    Path("world.lock").unlink(missing_ok=True)
    pxbake("build")()


def _after_an_edit() -> None:
    _edit()
    pxbake("build")()


def _edit() -> None:
    """Doubles the first row, or takes that back."""
    first, *rest = Path("level.txt").read_text("utf-8").splitlines(keepends=True)
    undo = Path("doubled")
    Path("level.new").write_text("".join(rest if undo.exists() else [first, first, *rest]), "utf-8")
    Path("level.new").replace("level.txt")
    undo.unlink() if undo.exists() else undo.touch()


def _wait_for(word: str, watch: subprocess.Popen[str]) -> None:
    if not any(line.startswith(word) for line in watch.stderr):
        raise SystemExit("build --watch has ended")
