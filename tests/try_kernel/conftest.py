"""Panels that stay open across tests, since starting the drivers is most of a verdict's time."""

import pytest
import support

from spacelanes.drivers.lane import Lane
from spacelanes.execute.user.panel import NATIVE, Panel
from spacelanes.findings.user import telling
from spacelanes.findings.user.inquiry import inquire
from spacelanes.pipeline.catalogue import user_families
from spacelanes.pipeline.config import resolve
from spacelanes.pipeline.trying import flag_sets, simulator


def _panel(devices, refereed):
    if refereed:
        support.require("oclgrind")
    config = resolve({"oclgrind": refereed})
    lanes = [Lane(support.device(d), NATIVE, flags) for d in devices for flags in flag_sets(config)]
    return Panel(lanes, simulator(config), seconds=20, seed=0)


@pytest.fixture(scope="package")
def refereed():
    """The default CPU runtime and Oclgrind."""
    with _panel(["cpu"], refereed=True) as panel:
        yield panel


@pytest.fixture(scope="package")
def alone():
    with _panel(["cpu"], refereed=False) as panel:
        yield panel


@pytest.fixture(scope="package")
def pair():
    """Two runtimes and no referee."""
    with _panel(["cpu", support.POCL], refereed=False) as panel:
        yield panel


@pytest.fixture
def family_of(tmp_path):
    def make(source, **entry):
        file = tmp_path / "k.cl"
        file.write_bytes(source if isinstance(source, bytes) else source.encode())
        entry = {"file": str(file), "global_size": 64} | entry
        return user_families(resolve({"kernels": {"k": entry}}))["user_k"]

    return make


@pytest.fixture
def ask(family_of):
    """The inquiry, with all that it would print as `text`."""

    def run(panel, source, **entry):
        family = family_of(source, **entry)
        inquiry = inquire(family, panel, family.cases(), timed=False)
        lines = [*telling.notes(inquiry, inquiry.cells, bool(panel.simulator))]
        lines += [line for point in inquiry.points for line in telling.explained(inquiry, point)]
        inquiry.text = "\n".join([*lines, telling.verdict(inquiry)])
        print(inquiry.text)
        return inquiry

    return run
