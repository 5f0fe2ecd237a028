"""A worker's temporary folder. One whose owner was killed is removed by the next process."""

import fcntl
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from spacelanes.processes import keep_from_forks

_PREFIX = "spacelanes-worker-"


class Scratch:
    """A folder with the file `output`, which stays locked for as long as its owner lives."""

    def __init__(self) -> None:
        # It takes its real name once it is locked, so that `sweep` cannot mistake it.
        new = Path(tempfile.mkdtemp(prefix=f".{_PREFIX}"))
        self.output = (new / "output").open("w+b", buffering=0)
        keep_from_forks(self.output)
        fcntl.flock(self.output, fcntl.LOCK_EX)
        self.path = new.rename(new.with_name(new.name[1:]))

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
        self.output.close()


def sweep() -> None:
    """Removes this user's folders that nobody holds."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if folder.lstat().st_uid == os.getuid():
                with (folder / "output").open("r+b") as output:
                    fcntl.flock(output, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder)
