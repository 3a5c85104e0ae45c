"""Threads for bands of pixels, and the count of work done that a progress bar shows."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

Task = TypeVar("Task")

# Beyond this the threads mostly wait for one another's Python, and each holds a band in memory.
_MOST_USEFUL_THREADS = 4


class Workers:
    def __init__(self, jobs: int | None = None, advance: Callable[[int], None] = lambda work: None) -> None:
        self.jobs = jobs or min(os.cpu_count() or 1, _MOST_USEFUL_THREADS)
        self.advance = advance

    def run(self, perform: Callable[[Task], int], tasks: Sequence[Task]) -> None:
        """Perform every task; each returns the work that it did. Of several failures, the first task's is raised."""
        pending = iter(enumerate(tasks))
        failures: dict[int, BaseException] = {}
        lock = threading.Lock()

        def drain() -> None:
            number, done = -1, 0
            try:
                while not failures:
                    with lock:
                        self.advance(done)
                        taken = next(pending, None)
                    if taken is None:
                        return
                    number, task = taken
                    done = perform(task)
            except BaseException as failure:
                failures[number] = failure

        helpers = [threading.Thread(target=drain, daemon=True) for _ in range(min(self.jobs, len(tasks)) - 1)]
        for helper in helpers:
            helper.start()
        drain()
        for helper in helpers:
            helper.join()
        if failures:
            raise failures[min(failures)]
