"""Writes files under temporary names, and renames them once all are whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pxbake.disk.plan import Output
from pxbake.errors import PxbakeError

_PERMISSIONS = 0o777


class Staging:
    """Leaving the block, in any way, removes every temporary file."""

    def __init__(self) -> None:
        self._staged: list[tuple[Path, Path]] = []
        self._temporaries: list[Path] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, *_: object) -> None:
        for path in self._temporaries:
            with suppress(OSError):
                path.unlink()

    def stage(self, output: Output) -> Path:
        with failing_as("write", output.path):
            # Through a link, so that the link stays one.
            target = Path(os.path.realpath(output.path))
            target.parent.mkdir(parents=True, exist_ok=True)
            temporary = self._temporary(target)
            with temporary.open("xb") as file:
                # Before any content, which a private file must not show meanwhile. Some file systems have no modes.
                with suppress(OSError):
                    temporary.chmod(target.stat().st_mode & _PERMISSIONS)
                output.write(file)
        self._staged.append((temporary, target))
        return temporary

    def withdraw(self, temporary: Path) -> None:
        self._staged = [staged for staged in self._staged if staged[0] != temporary]

    def commit(self, last: Path | None) -> None:
        """`last` is the build's target: if a kill parts the renames, the build sees it old and bakes again."""
        undo: list[tuple[Path, Path | None]] = []
        try:
            for temporary, target in sorted(self._staged, key=lambda staged: staged[0] == last):
                with failing_as("write", target):
                    undo.append((target, self._second_name(target) if target.exists() else None))
                    temporary.replace(target)
        except BaseException:
            for target, old in undo:
                with suppress(OSError):
                    if old:
                        old.replace(target)
                    else:
                        target.unlink()
            raise

    def _second_name(self, target: Path) -> Path:
        """Keeps the old file, in case a later rename fails. Some file systems have no links, and do without."""
        old = self._temporary(target)
        with suppress(OSError):
            old.hardlink_to(target)
        return old

    def _temporary(self, beside: Path) -> Path:
        self._temporaries.append(beside.with_name(f".pxbake-{os.urandom(8).hex()}.tmp"))
        return self._temporaries[-1]


@contextmanager
def failing_as(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError):
        raise PxbakeError(f"can't {verb} {path}: a file stands where its folder should be") from None
    except OSError as error:
        raise PxbakeError(f"can't {verb} {path}: {error.strerror or error}") from None
