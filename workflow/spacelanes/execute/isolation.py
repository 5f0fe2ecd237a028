"""A child process in which a driver may crash or hang without harm."""

import concurrent.futures
import multiprocessing
import os
import resource
import shutil
import signal
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

from spacelanes.drivers.interface import DriverError
from spacelanes.processes import die_with_parent

T = TypeVar("T")

CONSTS.sleep_unit = 0.02  # how soon Pebble notices a dead or late worker
_OUTPUT_BYTES = 1 << 14

# A cached build would hide both a rebuilt compiler's faults and its speed.
_ENVIRONMENT = {
    "CUDA_CACHE_DISABLE": "1",
    "CUDA_MODULE_LOADING": "EAGER",
    "POCL_KERNEL_CACHE": "0",
    "MESA_SHADER_CACHE_DISABLE": "true",
    "NEO_CACHE_PERSISTENT": "0",
    "AMD_COMGR_CACHE": "0",
    "PYOPENCL_NO_CACHE": "1",
    "OCLGRIND_DATA_RACES": "1",
}


def _prepare_child(scratch: Path, parent: int) -> None:
    die_with_parent()
    if os.getppid() != parent:
        os._exit(1)
    os.setpgrp()  # so that a compiler that it starts can be ended with it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Python's handler cannot run inside a driver
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    tempfile.tempdir = str(scratch)
    os.environ.update(_ENVIRONMENT, TMPDIR=str(scratch), POCL_CACHE_DIR=str(scratch))
    output = os.open(scratch / "output", os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)


class Worker:
    """One child process at a time. After a crash or a hang, the next call starts a new one."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.retire()

    @property
    def alive(self) -> bool:
        return self._pool is not None

    def call(self, function: Callable[..., T], *arguments: object, timeout: float) -> T:
        """Runs a module-level function in the child. A crash or a hang is a DriverError."""
        pool = self._pool or self._start()
        try:
            return pool.schedule(function, arguments, timeout=timeout).result()
        except concurrent.futures.TimeoutError:
            error = DriverError("hang", "timeout", f"no answer within {timeout:g} s")
        except ProcessExpired as death:
            code = death.exitcode
            name = signal.Signals(-code).name if code < 0 else f"exit {code}"
            error = DriverError("crash", name, self.output())
        except concurrent.futures.BrokenExecutor:  # killed between two calls
            error = DriverError("crash", "SIGKILL")
        self.retire()
        raise error

    def output(self) -> str:
        """The start of what the child has printed since this was last called."""
        with (self._scratch / "output").open("r+b") as file:
            printed = file.read(_OUTPUT_BYTES)
            file.truncate(0)
        return printed.decode(errors="replace").strip()

    def retire(self) -> None:
        """Ends the child, and with it its context and any compiler that it started."""
        if not self._pool:
            return
        pool, self._pool = self._pool, None
        pool.stop()
        pool.join()
        with suppress(ProcessLookupError):
            os.killpg(self._pid, signal.SIGKILL)
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _start(self) -> ProcessPool:
        self._scratch = Path(tempfile.mkdtemp(prefix="spacelanes-"))
        (self._scratch / "output").touch()
        pool = ProcessPool(
            max_workers=1,
            initializer=_prepare_child,
            initargs=(self._scratch, os.getpid()),
            context=multiprocessing.get_context("spawn"),
        )
        self._pid = pool.schedule(os.getpid).result()
        self._pool = pool
        return pool
