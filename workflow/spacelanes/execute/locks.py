"""A host-wide lock for each physical device: timing holds it alone, and checks share it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spacelanes.drivers.device import Device
from spacelanes.files import digest

# Not $TMPDIR: every user and every job on the host must meet at the same file.
_FOLDER = Path("/tmp")


def _open(path: Path) -> int:
    """Opens for reading, which is all that flock needs, so that another user's file serves."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_EXCL)
    except FileExistsError:
        return os.open(path, os.O_RDONLY | os.O_NOFOLLOW)
    os.fchmod(descriptor, 0o644)
    return descriptor


@contextmanager
def device_lock(device: Device, *, alone: bool) -> Iterator[None]:
    descriptor = _open(_FOLDER / f"spacelanes-{digest(device.physical)}.lock")
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
        yield
    finally:
        os.close(descriptor)
