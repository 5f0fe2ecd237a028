"""Runs shrunk kernels on the machine's other implementations."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spacelanes.backends.opencl import icd
from spacelanes.backends.setup import NATIVE, Setup
from spacelanes.execute import on_host
from spacelanes.execute.outcome import Outcome
from spacelanes.execute.probe import Machine
from spacelanes.findings.tracing.defect import Defect, ends_on
from spacelanes.model.kernel_test import NAME
from spacelanes.model.traits import Dialect, Traits


class Testimony(NamedTuple):
    witness: str
    outcome: Outcome
    dialect: Dialect = "opencl"  # in which it was given the kernel

    def is_against_us(self, accused: Outcome) -> bool:
        """It gives the very same wrong values, refuses it too, or its sanitizer objects."""
        own, theirs = accused.mismatch, self.outcome.mismatch
        if own and theirs:
            wrong = own.wrong
            return bool(np.array_equal(wrong, theirs.wrong)) and (
                own.actual[wrong].tobytes() == theirs.actual[wrong].tobytes()
            )
        refuses = accused.status == self.outcome.status == "build_error"
        return refuses or "runtime error:" in self.outcome.detail


def is_doubtful(accused: Outcome, dialect: Dialect, testimonies: Sequence[Testimony]) -> bool:
    """Whether the fault may be ours. A pass in the other language says nothing of this source.

    Only against OpenCL's wrong values does it count, since runtimes share library code.
    """
    counts_too = dialect == "opencl" and accused.status == "wrong"
    cleared = any(
        each.outcome.status == "pass" and (each.dialect == dialect or counts_too)
        for each in testimonies
    )
    return not cleared and any(each.is_against_us(accused) for each in testimonies)


def other_runtimes(libraries: Sequence[str]) -> list[Setup]:
    """All on this machine, and those named. None on a GPU, which may be another job's."""
    every = [each for each in (*icd.libraries(), *libraries) if each != icd.NVIDIA]
    if not every:
        return []
    with Machine(every) as machine:
        devices = {(d.platform, d.driver): d for d in machine.devices if d.kind != "gpu"}
    return [Setup(device, NATIVE) for device in devices.values()]


def on_runtime(
    witness: Setup, defects: Sequence[Defect], setups: Sequence[Setup], timeout: float
) -> list[Testimony | None]:
    device = witness.device
    accused = [setups[defect.example.setup].device for defect in defects]
    heard = [
        defect
        for defect, own in zip(defects, accused, strict=True)
        if (own.platform, own.driver) != (device.platform, device.driver)
    ]
    ends = dict(zip(heard, ends_on(witness, heard, timeout), strict=True))
    name = f"{device.platform} {device.driver.removeprefix(device.platform).strip()}"
    return [Testimony(name, end) if (end := ends.get(each)) else None for each in defects]


def on_the_host(defects: Sequence[Defect]) -> list[Testimony | None]:
    moved = [
        defect.example.subject.moved(Traits("cuda", max_group_size=1024)) for defect in defects
    ]
    tests = {k: each.test(f"{NAME}{k}") for k, each in enumerate(moved) if each}
    if not (tests and (compiler := on_host.compiler())):
        return [None] * len(defects)
    ends = on_host.check_on_host(list(tests.values()))
    name = f"as CUDA C++ on the host, by {compiler} under the undefined-behaviour sanitizer"
    return [
        Testimony(name, ends[tests[k].name], "cuda") if k in tests else None
        for k in range(len(moved))
    ]
