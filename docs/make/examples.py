"""Follows a page as a reader would, in the current folder.

A block whose first line is `# some/file` is saved as that file, and a `level` block as level.txt. In a `sh` block,
every `pxbake`, `make` and `ninja` command is run, and a `cd` holds for the rest of the page.
A block that starts `# add to spec.toml` has lines for its `[legend]`, and after a blank line, more for its end.
A picture under `images/PAGE/` is the file of that name as the examples above it left it.
"""

import contextlib
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from click.testing import CliRunner

from pxbake.cli.main import pxbake

_DOCS = Path(__file__).resolve().parent.parent
README = _DOCS.parent / "README.md"
PAGES = [README, *sorted(_DOCS.glob("*.md"))]
GAME_PAGE = _DOCS.parent / "examples/game/README.md"
_PIECES = re.compile(r"^```(\w*)\n(.*?)^```$|!\[[^\]]*\]\((images/[^)]+)\)", re.DOTALL | re.MULTILINE)
_PICTURE = re.compile(r"!\[[^\]]*\]\(([^)]+)\)")
_FILE_NAME = re.compile(r"[#;] (\S+\.\w+|Makefile)\n")
_ADDITION = re.compile(r"# add to (\S+)\n")


def blocks(page: Path, language: str) -> list[str]:
    return [text for kind, text, _ in _PIECES.findall(page.read_text("utf-8")) if kind == language]


def shown_pictures() -> set[Path]:
    links = ((page, link) for page in (*PAGES, GAME_PAGE) for link in _PICTURE.findall(page.read_text("utf-8")))
    return {(page.parent / link).resolve() for page, link in links}


def unshown_pictures() -> set[Path]:
    return set(_DOCS.glob("images/**/*.*")) - shown_pictures()


def follow(page: Path) -> Iterator[tuple[Path, Path]]:
    """Gives each of the page's own pictures: where it belongs, and the file that was just baked."""
    # A README's `make` lines are this project's own, and the tests run inside one of them.
    builds = ("make", "ninja") if page != README else ()
    folder = Path()
    for language, text, picture in _PIECES.findall(page.read_text("utf-8")):
        if picture.startswith(f"images/{page.stem}/"):
            yield page.parent / picture, folder / Path(picture).name
        elif named := language != "sh" and _FILE_NAME.match(text):
            (folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / named[1]).write_text(text, "utf-8")
        elif added := _ADDITION.match(text):
            _add(folder / added[1], text)
        elif language == "level":
            (folder / "level.txt").write_text(text, "utf-8")
        elif language == "python":
            _run([sys.executable, "-c", text], folder)
        elif language == "sh":
            for words in (shlex.split(line, comments=True) for line in re.split(r"\n| && ", text)):
                if words[:1] == ["cd"]:
                    folder /= words[1]
                elif words[:1] == ["pxbake"] and words[1] != "preview":
                    _run_pxbake(words, folder)
                elif words and words[0] in builds:
                    _run(words, folder)


def _add(spec: Path, text: str) -> None:
    entries, _, rest = text.partition("[legend]\n")[2].partition("\n\n")
    before = spec.read_text("utf-8")
    spec.write_text(re.sub(r"(?m)^\[legend\].*\n", lambda title: f"{title[0]}{entries}\n", before) + rest, "utf-8")


def _run(command: list[str], folder: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    environment["PATH"] = sysconfig.get_path("scripts") + os.pathsep + environment["PATH"]
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    _check(command, run.returncode, run.stdout + run.stderr)


def _run_pxbake(command: list[str], folder: Path) -> None:
    """In this process, since most examples take less time than Python does to start."""
    with contextlib.chdir(folder):
        run = CliRunner().invoke(pxbake, command[1:], catch_exceptions=False, prog_name="pxbake")
    _check(command, run.exit_code, run.output)


def _check(command: list[str], status: int, said: str) -> None:
    if status or "warning:" in said:
        raise RuntimeError(f"{shlex.join(command)}\n{said}")
