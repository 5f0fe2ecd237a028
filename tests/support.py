"""Real devices for the tests."""

import ctypes.util
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from spacelanes.backends.offline import offline_device
from spacelanes.backends.setup import Route
from spacelanes.execute import probe, routes
from spacelanes.execute.executor import Executor
from spacelanes.execute.session import Session
from spacelanes.families import family
from spacelanes.model.case import Case
from spacelanes.model.kernel_test import make_test
from spacelanes.steps.config import resolve

POCL = "libpocl.so.2"
POCL_7 = "pocl-7"  # the library that the environment variable SPACELANES_TEST_POCL7 names
OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"
ROUTES = {name: Route.of(config, name) for config in [resolve()] for name in config["route_table"]}

# Debian's packages that some tests need, and whether each is there.
_PACKAGES = {
    "pocl-opencl-icd": lambda: ctypes.util.find_library("pocl"),
    "oclgrind": Path(OCLGRIND).exists,
    "clang-22 libclc-22": lambda: routes.available([ROUTES["clang"]], device("offline"))[0],
    "chromium": lambda: shutil.which("chromium") or shutil.which("chromium-browser"),
    "cvise": lambda: shutil.which("cvise"),
    "gcc": lambda: shutil.which("cc"),
    "g++": lambda: shutil.which("g++"),
}


@cache
def _find(package):
    return _PACKAGES[package]()


def require(word):
    """Skips the test where the package that starts with `word` is missing. CI then fails it."""
    (package,) = (name for name in _PACKAGES if name.startswith(word))
    return _find(package) or pytest.skip(f"needs: apt install {package}")


@cache
def gpus():
    return probe.cuda_devices()


@cache
def device(where):
    """`where` is cpu (the default runtime), gpu, offline, or an OpenCL library."""
    if where == "offline":
        return offline_device("sm_90")
    if where == POCL_7 and not (where := os.environ.get("SPACELANES_TEST_POCL7")):
        pytest.skip("needs SPACELANES_TEST_POCL7: lib/libpocl.so.2 of conda-forge's pocl-cpu 7.1")
    if where in (POCL, OCLGRIND):
        require("pocl" if where == POCL else "oclgrind")
    by_kind = where in ("cpu", "gpu")
    with probe.Machine(() if by_kind else [where]) as machine:
        found = [each for each in machine.devices if not by_kind or each.kind == where]
        assert found, f"no device for {where}"
        return machine.identify(found[0])


@cache
def setup(where="cpu", route="opencl"):
    if ROUTES[route].frontend in ("clang", "spirv"):
        require("clang")
    setups, reasons = routes.available([ROUTES[route]], device(where))
    assert not reasons, reasons
    return setups[route]


def test(name, on):
    case = Case.parse(name)
    return make_test(family(case.family), case, on.traits, seed=0)


def check(tests, on, **options):
    with Session(on) as session:
        return Executor(session, **options).check(tests)


def spacelanes(*arguments, cwd=None, env=None):
    """Runs the command line as a user would."""
    return subprocess.run(
        [sys.executable, "-m", "spacelanes", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
    )
