"""Real devices for the tests."""

import os
import subprocess
import sys
from functools import cache

from spacelanes.drivers.lane import Flags, Lane, Route
from spacelanes.drivers.offline import offline_device
from spacelanes.execute import probe, routes
from spacelanes.execute.executor import Executor
from spacelanes.execute.session import Session
from spacelanes.matrix.case import Case
from spacelanes.matrix.families import family
from spacelanes.matrix.trial import make_trial

POCL = "libpocl.so.2"
OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"
ROUTES = {
    route.name: route
    for route in (
        Route("opencl", "platform", "opencl"),
        Route("nvrtc", "nvrtc", "cuda"),
        Route("nvcl-raw", "nvcl", "cuda"),
        Route("nvcl", "nvcl", "cuda", "pointer"),
        Route("clang-raw", "clang", "cuda"),
        Route("clang", "clang", "cuda", "pointer"),
        Route("clang-bank", "clang", "cuda", "bank"),
        Route("clang-opencl", "clang", "opencl"),
    )
}


@cache
def gpus():
    return probe.cuda_devices()


@cache
def device(where):
    """`where` is cpu (the default runtime), gpu, offline, or an OpenCL library."""
    if where == "offline":
        return offline_device("sm_90")
    by_kind = where in ("cpu", "gpu")
    with probe.Machine(None if by_kind else where) as machine:
        found = [each for each in machine.devices if not by_kind or each.kind == where]
        assert found, f"no device for {where}: see the README for what the tests need"
        return machine.identify(found[0])


@cache
def lane(where="cpu", route="opencl"):
    tools, reasons = routes.available([ROUTES[route]], device(where))
    assert not reasons, reasons
    return Lane(device(where), ROUTES[route], Flags("default"), tools[route])


def trial(name, on):
    case = Case.parse(name)
    return make_trial(family(case.family), case, on.traits, seed=0)


def check(trials, on, **options):
    with Session(on) as session:
        return Executor(session, **options).check(trials)


def spacelanes(*arguments, cwd=None, env=None):
    """Runs the command line as a user would."""
    return subprocess.run(
        [sys.executable, "-m", "spacelanes", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
    )
