"""Follows a page as a reader would, in the current folder.

A block whose first line is `# some/file` is saved as that file, and a `level` block as level.txt. In a `sh` block,
every `pxbake`, `make` and `ninja` line is run.
A picture under `images/PAGE/` is the file of that name as the examples above it left it.
"""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

_DOCS = Path(__file__).resolve().parent.parent
PAGES = [_DOCS.parent / "README.md", *sorted(_DOCS.glob("*.md"))]
GAME_PAGE = _DOCS.parent / "examples/game/README.md"
_PIECES = re.compile(r"^```(\w*)\n(.*?)^```$|!\[[^\]]*\]\((images/[^)]+)\)", re.DOTALL | re.MULTILINE)
_PICTURE = re.compile(r"!\[[^\]]*\]\(([^)]+)\)")
_FILE_NAME = re.compile(r"[#;] (\S+\.\w+|Makefile)\n")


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
    builds = ("make", "ninja") if page.name != "README.md" else ()
    for language, text, picture in _PIECES.findall(page.read_text("utf-8")):
        if picture.startswith(f"images/{page.stem}/"):
            yield page.parent / picture, Path(Path(picture).name)
        elif named := language != "sh" and _FILE_NAME.match(text):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(named[1]).write_text(text, "utf-8")
        elif language == "level":
            Path("level.txt").write_text(text, "utf-8")
        elif language == "python":
            _run([sys.executable, "-c", text])
        elif language == "sh":
            for words in (shlex.split(line, comments=True) for line in text.splitlines()):
                if words and words[0] in ("pxbake", *builds) and words[1:2] != ["preview"]:
                    _run(words)


def _run(command: list[str]) -> None:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    environment["PATH"] = sysconfig.get_path("scripts") + os.pathsep + environment["PATH"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    if run.returncode or "warning:" in run.stderr:
        raise RuntimeError(f"{shlex.join(command)}\n{run.stdout}{run.stderr}")
