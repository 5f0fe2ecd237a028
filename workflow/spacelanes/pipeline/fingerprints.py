"""Hashes of our own code and of a driver's settings, so that a change redoes what it affects."""

import shutil
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from importlib import metadata
from pathlib import Path

from spacelanes.drivers import icd
from spacelanes.drivers.environment import driver_settings
from spacelanes.drivers.lane import Lane
from spacelanes.files import digest
from spacelanes.matrix.families import families
from spacelanes.matrix.family import Family
from spacelanes.matrix.trial import SuppliedFamily
from spacelanes.paths import KERNELS, PACKAGE

_ENGINE = (
    *("matrix", "ptx", "drivers", "execute", "findings", "runs/format.py"),
    *(f"pipeline/{step}.py" for step in ("checking", "measuring", "trying", "user_units")),
)
_LIBRARIES = ("numpy", "pyopencl", "cuda-bindings")  # they make the inputs and call the drivers
_TIMING = ("bandwidth", "timing")  # folders that only measurements depend on


def _files(*roots: Path) -> list[Path]:
    """In an order that does not depend on where the roots lie."""
    found = [path for root in roots for path in (root, *sorted(root.rglob("*")))]
    return [path for path in found if path.is_file() and path.parent.name != "__pycache__"]


def _hash(paths: Iterable[Path]) -> str:
    return digest([path.read_text(errors="replace") for path in paths])


@cache
def _engine(timing: bool) -> str:
    """All that cells depend on, less each conformance family's own template."""
    own = {KERNELS / family.template for family in families()}
    code = _hash(
        path
        for path in _files(KERNELS, *(PACKAGE / part for part in _ENGINE))
        if path not in own and (timing or path.parent.name not in _TIMING)
    )
    found = [each for name in _LIBRARIES for each in metadata.distributions(name=name)]
    return digest(code, [each.version for each in found])


def of_family(family: Family, refereed: bool) -> str:
    if isinstance(family, SuppliedFamily):  # its truth comes from the other implementations here
        judges = [refereed and shutil.which("oclgrind"), icd.libraries()]
        return digest(_engine(timing=False), family.fingerprint, judges)
    return digest(_engine(timing=False), _hash(_files(KERNELS / family.template)))


def of_timing() -> str:
    return _engine(timing=True)


def of_reporting() -> str:
    return _hash(_files(*(PACKAGE / part for part in ("report", "runs", "pipeline"))))


def of_lane(lane: Lane) -> str:
    device = lane.device
    return digest(
        [device.host, device.uuid, device.device_id, device.name, device.driver, device.identity],
        [asdict(part) for part in (lane.route, lane.flags, lane.traits, lane.tool) if part],
        driver_settings(),
    )
