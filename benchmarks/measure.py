"""Timing two things in turn, so that a busy machine slows both alike."""

import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from pathlib import Path

PXBAKE = str(Path(sysconfig.get_path("scripts"), "pxbake"))
PYTHON = sys.executable
Work = Callable[[], object]


def best_times(*works: Work, rounds: int) -> list[float]:
    """The quickest run of each, in seconds."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for number, work in enumerate(works):
            start = time.perf_counter()
            work()
            best[number] = min(best[number], time.perf_counter() - start)
    return best


def process(*command: str) -> Callable[[], float]:
    """Runs a whole command, and gives its peak memory in MB."""

    def run() -> float:
        # As after any install, the modules are compiled once.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        with subprocess.Popen(command, env=environment) as child:
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = status
        if status:
            raise SystemExit(f"{' '.join(command)} failed")
        return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)

    return run


BARE_IMPORTS = process(PYTHON, "-c", "import numpy, click, PIL.Image")


def pxbake(line: str, *more: str) -> Callable[[], float]:
    return process(PXBAKE, *line.split(), *more, "--quiet")


def report(work: str, ours: str, peer: str, ratio: str) -> None:
    print(f"{work:<48}{ours:>12}   {peer:<48}{ratio}", flush=True)
