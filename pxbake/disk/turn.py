"""Has runs that share a lock take turns, so that none works from a lock that another is about to change."""

import os
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pxbake.disk.earlier import identity

_RETRY_SECONDS = 0.02


@contextmanager
def turn_at(lock: Path) -> Iterator[None]:
    """Waits to hold an empty file beside the lock. The system lets go of it when its holder ends, in any way."""
    name = zlib.crc32(os.fsencode(Path(identity(lock)).name))
    token = Path(os.path.realpath(lock)).with_name(f".pxbake-{name:08x}.tmp")
    with ExitStack() as stack:
        # A folder that can't be written, or a file system with no locking, is no reason not to bake.
        with suppress(OSError):
            token.parent.mkdir(parents=True, exist_ok=True)
            _hold(token, stack)
        yield


if sys.platform == "win32":

    def _hold(token: Path, stack: ExitStack) -> None:
        import msvcrt

        # Windows deletes a temporary file when its last handle closes, and meanwhile refuses to open it.
        try:
            handle = os.open(token, os.O_RDWR | os.O_CREAT | os.O_TEMPORARY)
        except PermissionError:
            time.sleep(_RETRY_SECONDS)
            handle = os.open(token, os.O_RDWR | os.O_CREAT | os.O_TEMPORARY)
        stack.callback(os.close, handle)
        while True:
            with suppress(PermissionError):
                return msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            time.sleep(_RETRY_SECONDS)

else:

    def _hold(token: Path, stack: ExitStack) -> None:
        import fcntl

        while True:
            file = stack.enter_context(token.open("ab"))
            try:
                fcntl.flock(file, fcntl.LOCK_EX)
            except OSError:
                token.unlink()
                raise
            # The run before this one removes the file as it leaves, and a third may have made a new one.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(file.fileno()), token.stat()):
                    stack.callback(token.unlink, missing_ok=True)
                    return
            file.close()
