"""A failure is a known bug's only when an experiment on a real driver says so."""

import math
from dataclasses import replace

import numpy as np
import pytest
import support

import spacelanes
from spacelanes.findings.known import Failure, Matcher, suspected, worked_around
from spacelanes.findings.tracing.bench import Bench
from spacelanes.findings.tracing.ledger import Ledger
from spacelanes.findings.tracing.reduction import Failing
from spacelanes.findings.tracing.tracker import Tracker
from spacelanes.generated.constructs.expressions import Literal
from spacelanes.generated.constructs.places import Index, Ref
from spacelanes.generated.constructs.statements import Assign, Block
from spacelanes.generated.family import RANDOM
from spacelanes.generated.grid import Grid
from spacelanes.generated.kernel import Kernel, Object
from spacelanes.generated.shapes import ArrayOf
from spacelanes.generated.subject import Tree
from spacelanes.generated.terms import Term
from spacelanes.generated.tree import Variable
from spacelanes.known.bug import bug_of
from spacelanes.model.case import Case
from spacelanes.model.kernel_test import named
from spacelanes.model.traits import Traits
from spacelanes.model.types import Type

BUG, CELL = "known/intel/mad_sat_long", "integer/private/mad_sat_long"


@pytest.fixture(scope="module")
def bench():
    with Bench(20) as opened:
        yield opened


def matched(bench, test, where="cpu", route="opencl"):
    setup = support.setup(where, route)
    outcome = bench.screen(setup).screen([test])[test.name]
    assert outcome.failed
    found = Matcher(bench, setup, {}).match([Failure(test, outcome)])
    return found[test.name].case.name if found else None


def planted(name, old, new, where="cpu"):
    test = support.test(name, support.setup(where))
    assert old in test.source
    return replace(test, source=test.source.replace(old, new))


def test_a_failure_that_the_workaround_cures_is_the_bug(bench):
    assert matched(bench, support.test(CELL, support.setup())) == BUG


def test_a_new_fault_that_looks_the_same_is_not(bench):
    assert matched(bench, planted(CELL, "= mad_sat(", "= (i == 3) ^ mad_sat(")) is None


def test_a_bug_that_the_stack_lacks_explains_nothing(bench):
    """Though here its workaround would cure the failure."""
    test = planted(CELL, "kernel void", "#define mad_sat(a, b, c) 0\nkernel void", support.POCL)
    assert matched(bench, test, support.POCL) is None


def test_a_message_counts_only_if_it_is_the_bugs_own(bench):
    name = "macro/constant_table/nan"
    assert matched(bench, support.test(name, support.setup())) == "known/clang/nan_constant"
    assert matched(bench, planted(name, "constant float", "constant flout")) is None


def test_faulty_code_in_a_listing_counts_where_no_workaround_fits(bench):
    test = support.test("struct/by_value/ulong4", support.setup("cpu", "spirv"))
    assert matched(bench, test, route="spirv") == "known/spirv/alignment_of_128"


@pytest.mark.parametrize(
    ("case", "where", "bug"),
    [
        ("random/integer/30100100002692", "cpu", "intel/shuffle_mask"),  # a switch decides
        ("random/float/40100000001193", support.POCL_7, "pocl/fract_of_infinity"),  # in a helper
    ],
)
def test_a_shrunk_generated_kernel_is_matched(bench, tmp_path, case, where, bug):
    setup = support.setup(where)
    subject = RANDOM.subject(Case.parse(case), setup.traits)
    failing = Failing(subject, bench.alone(setup, subject))
    trace, _ = Tracker(bench, Ledger(tmp_path), setup, 0).explain(case, failing, math.inf)
    found = Matcher(bench, setup, {}).match([Failure.of(trace)])
    assert found[trace.name].case.name == f"known/{bug}"


def test_marks_see_the_types_of_a_generated_kernels_literals():
    out, literal = Variable("out", ArrayOf(Type("uint"), 1), "global"), np.array([[-1]], np.int32)
    distance = Term(Literal(Type("int"), literal)).call("abs", result=Type("uint")).expr
    store = Assign(Index(Ref(out), Literal(Type("uint"), np.zeros((1, 1), np.uint32))), distance)
    subject = Tree(Kernel(Grid(), (Object(out),), (), Block((store,))), Traits())
    bug = bug_of(Case.parse("known/pocl/abs_of_least"))
    assert bug.is_marked(subject.text) and not bug.is_marked(subject.test("test").source)


def test_a_users_source_is_told_of_the_bugs_that_the_stack_has():
    source = "kernel void k(global long* p) { p[0] = mad_sat(p[0], p[1], p[2]); }"
    assert [bug.case.name for bug in suspected(support.setup(), source, 20)] == [BUG]
    assert not suspected(support.setup(), source.replace("mad_sat", "clamp"), 20)


@pytest.mark.parametrize(
    ("bug", "case"),
    [
        ("nvptx/table_of_3_wide", "init/private/short3"),
        ("nvptx/table_of_3_wide", "swizzle/constant_table/double3"),
        ("libclc/tiny_half_rounded_up", "half_store/global/float2"),
        ("libclc/id_without_offset", "device/global/ids_2d_offset"),
    ],
)
def test_a_gpus_workaround_fits_the_families_and_keeps_their_results(bench, bug, case):
    setup, bug = support.setup(), bug_of(Case.parse(f"known/{bug}"))
    test = named(support.test(case, setup), "test")
    assert bug.is_marked(test.source)
    assert bench.screen(setup).screen([worked_around(test, [bug])])["test"].status == "pass"


def test_a_bug_and_its_cells_are_one_finding_with_the_short_kernel(tmp_path):
    cases = f"{BUG},known/nvidia/mad_sat_long,known/pocl/abs_of_least,{CELL}"
    done = support.spacelanes("run", "--cases", cases, "--routes", "opencl", cwd=tmp_path)
    run, bug = spacelanes.load(tmp_path / "results" / "local"), bug_of(Case.parse(BUG))
    (row,) = run.findings.to_dict("records")
    assert (row["known"], row["cells"], row["reproduced"]) == (BUG, 3, True)
    assert "1 violation of the specification: none new." in done.stdout
    assert bug.title in done.stdout and bug.workaround.advice in done.stdout
    folder = run.path / "findings" / row["finding"]
    assert (folder / "kernel.cl").read_text() == bug.opencl
    assert "test_mad_sat(a, b, c)" in (folder / "workaround.cl").read_text()
