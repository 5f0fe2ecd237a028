"""Child processes: tying their lives to their parent's, and forking where that is safe."""

import ctypes
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any
from weakref import WeakSet

from spacelanes.errors import UsageError

_PR_SET_PDEATHSIG = 1
_LEAVING_SECONDS = 0.5

_cores = 0  # for `forked_map`; 0 where this process must not fork
_task: Callable[[int], Any]  # in a child of `forked_map`
_locked: WeakSet[IO[bytes]] = WeakSet()


def die_with_parent(parent: int) -> None:
    """So that no process is left on a device after a kill -9."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:  # it has ended already
        os._exit(1)


@contextmanager
def allow_forks(cores: int) -> Iterator[None]:
    """For a process that never opens a driver itself. A forked child need import nothing."""
    global _cores
    _cores = min(cores, len(os.sched_getaffinity(0))) if sys.platform == "linux" else 0
    try:
        yield
    finally:
        _cores = 0


def keep_from_forks(file: IO[bytes]) -> None:
    """A child that is stuck in a driver must not hold the file's lock for ever."""
    _locked.add(file)


os.register_at_fork(after_in_child=lambda: [file.close() for file in _locked])


def usable_cores() -> int:
    return max(1, _cores)


def can_fork() -> bool:
    """Another thread, a C library's too, could hold a lock that the child would wait on."""
    return bool(_cores) and len(os.listdir("/proc/self/task")) == 1  # noqa: PTH208


def _can_soon_fork() -> bool:
    """Under Python 3.12, a thread that has been joined may not have left the process yet."""
    deadline = time.monotonic() + _LEAVING_SECONDS
    while not can_fork() and time.monotonic() < deadline:
        time.sleep(0.002)
    return can_fork()


def forked_map[T, R](function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """`map`, on the allowed cores. Only the results are pickled."""
    count = min(_cores, len(items))
    if count < 2 or not _can_soon_fork():
        return list(map(function, items))
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    adoption = (os.getpid(), lambda index: function(items[index]))
    try:
        pool = ProcessPoolExecutor(count, get_context("fork"), _adopt, adoption)
    except (OSError, NotImplementedError):  # a container may have no semaphores
        return list(map(function, items))
    try:
        with pool:
            return list(pool.map(_do, range(len(items))))
    except BrokenExecutor:
        raise UsageError("one of its processes was killed") from None


def _adopt(parent: int, task: Callable[[int], Any]) -> None:
    global _task
    die_with_parent(parent)
    _task = task


def _do(index: int) -> Any:
    return _task(index)
