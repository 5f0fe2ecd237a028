"""Experiments and shrinking, on real faults of the default runtime and of clang."""

from dataclasses import replace

import pytest
import support
from findings import planting

from spacelanes.backends.device import Device, Hardware
from spacelanes.backends.setup import Setup
from spacelanes.execute.outcome import Outcome
from spacelanes.findings.attribution import attributed, fault, switched
from spacelanes.findings.hearing import hear
from spacelanes.findings.tracing.bench import Bench
from spacelanes.findings.tracing.trace import Switch
from spacelanes.model.render import as_module


def test_a_switch_names_the_part_and_a_witness_passes_the_shrunk_kernel():
    support.require("oclgrind")
    names = ["shuffle/global/long4", "shuffle/global/ulong4", "helper/global/short3"]
    found = planting.grouped(planting.run(support.setup(), [], names), [])
    hear([finding for finding, _ in found], [support.OCLGRIND], 20)
    told = {
        it.example: (it.fault.component, it.test.launches[0].global_size == (1,), len(it.members))
        for _, it in found
    }
    assert told == {
        names[0]: ("Intel's CPU runtime: the code for AVX and later", True, 2),
        names[2]: ("Intel's CPU runtime: the vectoriser", False, 1),
    }
    for finding, _ in found:
        assert [end for name, end in finding.witnesses if "Oclgrind" in name] == ["pass"]


def attribution(setup, source, *options):
    test = replace(support.test("copy/global/int", setup), source=source, options=options)
    with Bench(20) as bench:
        outcome = bench.screen(setup).screen([test])[test.name]
        assert outcome.failed
        return attributed(bench, setup, test, outcome, switched(bench, setup, test))


def test_bisecting_names_the_pass_of_llvm_that_brings_a_fault_in():
    """The call is left only once a pass has found that the argument is a constant."""
    source = """
        void absent(void) __attribute__((error("found constant")));
        static void check(int x) { if (__builtin_constant_p(x)) absent(); }
        kernel void copy_global_int(global int* out, global uint* index, global int* src) {
            check(1);
        }
    """
    setup = support.setup("offline", "clang")
    passes = setup.frontend.passes(setup, as_module("opencl", source), ())
    found = attribution(setup, source)
    assert found.fault.component.rpartition(" ")[2] in passes
    assert [each.status for each in found.switches[-2:]] == ["pass", "build_error"]


@pytest.mark.parametrize("route", ["opencl", "nvcl", "clang", "clang-opencl", "nvrtc"])
def test_no_front_end_is_blamed_for_what_the_assemblers_switch_cures(route):
    """Without its optimiser a front end gives other PTX, which hides such a fault too."""
    gpu = Device("node1", "A GPU", "NVIDIA CUDA", "580", "gpu", Hardware(), arch="sm_90")
    setup = Setup(replace(gpu, nvidia_opencl=True, ptx_isa=(9, 0)), support.ROUTES[route])
    switches = [
        Switch(it.suspect, it.switch, it.reach, "pass" if it.reach == "stage" else "wrong")
        for it in setup.experiments()
    ]
    found = fault(setup, Outcome("wrong"), switches)
    assert found.blame == "loader"
    assert found.component.startswith("NVIDIA's assembler")
