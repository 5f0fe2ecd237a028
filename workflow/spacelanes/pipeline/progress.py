"""Shows how many cells are done: a live bar on a terminal, and a line now and then in a log."""

import threading
import time
from collections.abc import Callable

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

_POLL_SECONDS = 0.25
_LINE_SECONDS = 10

# By label: the cells that are done, and all that there are.
Counts = dict[str, tuple[int, int]]


class ProgressDisplay(threading.Thread):
    def __init__(self, count: Callable[[], Counts]) -> None:
        super().__init__(daemon=True)
        self._count, self._finished = count, threading.Event()

    def run(self) -> None:
        console = Console(stderr=True)
        columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn()
        bars = Progress(
            *columns,
            TimeElapsedColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not console.is_terminal,
        )
        tasks, last_line = {}, float("-inf")
        with bars:
            while not self._finished.wait(_POLL_SECONDS):
                counts = self._count()
                for label, (done, total) in counts.items():
                    if label not in tasks:
                        tasks[label] = bars.add_task(label, total=total)
                    bars.update(tasks[label], completed=done)
                if counts and bars.disable and time.monotonic() - last_line > _LINE_SECONDS:
                    last_line = time.monotonic()
                    parts = [f"{label} {done}/{total}" for label, (done, total) in counts.items()]
                    console.out(", ".join(parts), highlight=False)

    def stop(self) -> None:
        self._finished.set()
        if self.is_alive():
            self.join()
