"""Valid kernels that real drivers get wrong are pinned on them, and told of their known bugs."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import support

from spacelanes.backends.setup import NATIVE, Setup
from spacelanes.user_kernel.answering import answer
from spacelanes.user_kernel.trying import Tried
from spacelanes.user_kernel.verdict.known_bugs import consult

FOLDER = Path(__file__).parent / "drivers"
POCL = "this driver: Portable Computing Language"


def source(name):
    return (FOLDER / f"{name}.cl").read_text()


def consulted(inquiry, jury):
    consult(inquiry, jury.seconds)
    return answer(Tried(inquiry, list(jury.setups), []))


@pytest.fixture(scope="module")
def with_pocl7(three):
    intel = three.setups[0]
    return three.of([intel, Setup(support.device(support.POCL_7), NATIVE, intel.flags)])


def test_a_loop_whose_barrier_is_never_reached(ask, three):
    found = ask(three, source("untaken_barrier_loop"), global_size=8, args={"never": 8})
    told = consulted(found, three)
    assert told.summary.startswith(POCL)
    assert told.known_bugs == ["known/pocl/untaken_barrier_in_loop"]
    assert "It may hit known/pocl/untaken_barrier_in_loop" in told.summary


def test_without_a_majority_every_camp_is_asked_for_its_known_bugs(ask, pair):
    jury = pair.of(pair.setups[::2])
    entry = {"global_size": 1, "buffers": {"out": 2}, "images": {"picture": "4x4,R"}}
    told = consulted(ask(jury, source("image_alpha"), **entry), jury)
    assert (told.verdict, told.known_bugs) == ("cannot tell", ["known/pocl/missing_alpha"])


def test_the_alpha_of_an_image_with_one_channel(ask, three):
    entry = {"global_size": 1, "buffers": {"out": 2}, "images": {"picture": "4x4,R"}}
    assert ask(three, source("image_alpha"), **entry).answer.summary.startswith(POCL)


def test_an_endless_loop_that_is_never_reached(ask, three):
    jury = three.of(three.setups)
    jury.seconds = 1.01  # the least whose second try can accuse
    found = ask(jury, source("spin_on_error"), global_size=4)
    assert not [point for point in found.points if point.kind == "your kernel"]
    assert {cell.setup.device.device_id for cell in found.points[0].cells} == {"cpu-pocl"}


def test_a_load_across_a_barrier(ask, with_pocl7):
    found = ask(with_pocl7, source("rotate_across_barrier"), global_size=16)
    assert found.answer.summary.startswith(f"{POCL} 7")


def test_a_partial_sub_group(ask, with_pocl7, tmp_path):
    np.save(tmp_path / "out.npy", [2, 8] * 8 + [2, 4] * 4)
    entry = {"global_size": 12, "buffers": {"out": 24}, "build_options": ["-cl-std=CL3.0"]}
    entry["expect"] = {"out": str(tmp_path / "out.npy")}
    found = ask(with_pocl7, source("partial_subgroup"), **entry)
    assert found.answer.summary.startswith(f"{POCL} 7")


def test_a_bessel_function_that_divides_by_no_zero(ask, three):
    headers = Path(find_spec("pyopencl").origin).parent / "cl"
    found = ask(three, source("bessel"), includes=[str(headers)])
    assert found.answer.summary.startswith("this driver: Intel")
    assert "never written" in found.answer.summary


def test_a_built_in_that_one_compiler_rejects_and_another_lacks(ask, three, with_pocl7):
    jury = three.of([three.setups[1], with_pocl7.setups[1]])
    text = "kernel void k(global int* out) { *out = sub_group_ballot_bit_extract(*out, 0); }"
    found = ask(jury, text, global_size=1, build_options=["-cl-std=CL3.0"])
    assert found.verdict == "cannot tell"
    assert "its library lacks" in found.text
