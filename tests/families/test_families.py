"""Every family's kernels and expected values agree with real implementations."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import support
from families.driver_bugs import failures, wrong_on
from families.sampling import CUDA, EVERYTHING, some

from spacelanes.families import families, family
from spacelanes.families._dealing import dealt
from spacelanes.families.limits import LEVELS, amount
from spacelanes.model.case import Case
from spacelanes.model.comparison import compare, guarded
from spacelanes.model.demands import excess, parameter_bytes
from spacelanes.model.kernel_test import make_test, module_source
from spacelanes.model.launch import Input
from spacelanes.model.traits import Traits
from spacelanes.model.types import TYPES

NAMES = [each.name for each in families()]
TYPES_SAMPLED = ("uchar", "short3", "int4", "float3", "double2")


def sample(name):
    cases = family(name).cases()
    if name == "limits":
        return [case for case in cases if case.type.endswith(("_under", "_just_over"))]
    typed = [case for case in cases if case.type in TYPES_SAMPLED]
    return typed + some([case for case in cases if case.type not in TYPES], 20)


def built(name, traits, seed=0):
    case = Case.parse(name)
    return make_test(family(case.family), case, traits, seed)


@pytest.mark.parametrize("where", ["cpu", support.OCLGRIND], ids=["cpu", "oclgrind"])
@pytest.mark.parametrize("name", NAMES)
def test_a_sample_passes(name, where):
    """What this leaves out is an expected failure in test_driver_bugs.py."""
    names = {case.name for case in sample(name)} - set(wrong_on(where))
    assert not failures(where, sorted(names))


@pytest.mark.parametrize("name", NAMES)
def test_the_cuda_prelude_suffices_for_a_kernel_alone(name):
    """In a batch, a neighbour can bring in a definition that the kernel lacks."""
    cases = [case for case in family(name).cases() if not family(name).is_over_limit(case)]
    setup = support.setup("offline", "nvrtc")
    cases = [case for case in cases if not family(name).unsupported(case, setup.traits)]
    chosen = [cases[index] for index in np.random.default_rng(0).permutation(len(cases))[:3]]
    tests = [replace(support.test(case.name, setup), solo=True) for case in chosen]
    assert {end.code for end in support.check(tests, setup).values()} <= {"offline"}


def test_the_cuda_prelude_holds_only_what_is_used():
    source = module_source([built("copy/global/int4", Traits(dialect="cuda"))], "cuda")
    assert len(source.splitlines()) < 30
    assert not re.search("half|vload|shared|int8|get_local_id", source)


@pytest.mark.parametrize("name", ["half_load/private/float4", "half_store/global/float"])
def test_half_storage_does_not_enable_the_extension(name):
    assert "cl_khr_fp16" not in module_source([built(name, Traits())], "opencl")
    assert "cl_khr_fp16" in module_source([built("copy/global/half", Traits())], "opencl")


@pytest.mark.parametrize("name", NAMES)
def test_every_case_can_fail_and_keeps_within_the_least_limits(name):
    tested = family(name)
    for case in tested.cases():
        traits = next(
            each
            for each in (EVERYTHING, CUDA, None)
            if each is None or not tested.unsupported(case, each)
        )
        if not traits or tested.is_over_limit(case):
            assert name in ("limits", "struct", "atomic"), f"no device can run {case.name}"
            continue
        design = tested.design(case, traits, np.random.default_rng(1))
        launch = design.launches[0]
        assert any(compare(output, guarded(output)) for output in launch.outputs), case.name
        assert not excess(design.launches, traits, design.all_constants, design.all_local_bytes)
        names = [argument.name for argument in launch.arguments]
        assert len(set(names)) == len(names), case.name


def test_a_case_is_the_same_each_time_and_follows_the_seed():
    def inputs(seed):
        arguments = built("convert/global/int4", Traits(), seed).launches[0].arguments
        return [each.data.tobytes() for each in arguments if isinstance(each, Input)]

    assert inputs(0) == inputs(0) != inputs(1)


def test_missing_features_are_unsupported_with_a_reason():
    bare = Traits(fp16=False, fp64=False, generic_standard="")
    for name, reason in [
        ("copy/global/half4", "cl_khr_fp16"),
        ("mandelbrot/global/double", "cl_khr_fp64"),
        ("helper/generic/int", "generic"),
    ]:
        case = Case.parse(name)
        assert reason in family(case.family).unsupported(case, bare)
    assert not family("half_load").unsupported(Case("half_load", "global", "float4"), bare)
    assert not re.search("half|double", built("convert/global/int", bare).source)


@pytest.mark.parametrize("count", [3, 5, 8, 11])
def test_dealing_gives_each_type_and_each_space_every_sub_case(count):
    cases = family("copy").cases()
    hands = {case: dealt(case, range(count)) for case in cases}
    assert all(hands.values())
    for part in ("type", "space"):
        met = {(getattr(case, part), each) for case, hand in hands.items() for each in hand}
        assert len(met) == count * len({getattr(case, part) for case in cases})
    assert sum(map(len, hands.values())) < len(cases) * (1 + count / 6)


@pytest.mark.parametrize("name", ["atomic", "edge", "flow", "image", "integer", "subgroup"])
def test_a_kernel_is_short_enough_for_a_bug_report(name):
    """Of the statements that only store a result, a report keeps one."""
    for case in some(family(name).cases(), 60):
        if not family(name).unsupported(case, EVERYTHING):
            lines = built(case.name, EVERYTHING).source.splitlines()
            assert sum(not re.match(r" +out\d+\[id\] =", line) for line in lines) <= 20, case.name


def test_only_its_own_cases_spell_infinity():
    """NVIDIA's OpenCL refuses it in a table, which would hide a case's other faults."""
    for name in (
        "copy/constant_table/float3",
        "convert/constant_table/double3",
        "init/private/half",
    ):
        assert "INFINITY" not in built(name, Traits()).source
    assert "INFINITY" in built("macro/constant_table/infinity", Traits()).source


@pytest.mark.parametrize(
    ("version", "promised"), [((1, 2), False), ((3, 0), False), ((3, 1), True)]
)
def test_the_version_decides_whether_a_saturated_nan_must_be_zero(version, promised):
    (launch,) = built("convert_nan/global/float", Traits(version=version)).launches
    assert {output.promised for output in launch.outputs} == {promised}
    case = Case.parse("convert_nan/global/float")
    assert "CUDA" in family(case.family).unsupported(case, Traits(dialect="cuda"))


def test_limits_straddle_what_is_declared():
    def amounts(space, quantity):
        return [amount(Case("limits", space, f"{quantity}_{each}"), Traits()) for each in LEVELS]

    assert amounts("local_auto", "size") == [24576, 32768, 32772, 131072]
    assert amounts("constant_arg", "count") == [6, 8, 9, 32]
    (at_limit,) = built("limits/by_value/size_at", Traits()).launches
    assert parameter_bytes(at_limit.arguments, Traits()) == 1024


@pytest.mark.parametrize(
    ("name", "may_refuse", "promised"),
    [
        ("constant_arg/size_at", False, True),
        ("constant_arg/size_far_over", True, False),
        ("constant_table/size_at", False, False),
        ("local_arg/size_at", False, False),
        ("local_arg/size_just_over", True, True),
    ],
)
def test_what_a_limit_promises(name, may_refuse, promised):
    made = built(f"limits/{name}", Traits())
    assert (made.solo, made.may_refuse, made.promised) == (True, may_refuse, promised)


def test_huge_limits_stay_small_or_are_unsupported():
    huge, limits = Traits(max_constant_bytes=2**34, max_constant_arguments=2**20), family("limits")
    constant = [case for case in limits.cases() if case.space.startswith("constant")]
    built = [case for case in constant if not limits.unsupported(case, huge)]
    assert {case.type for case in built} == {"size_under", "count_under"}
    assert max(amount(case, huge) for case in built) <= 2**26


def test_a_table_has_no_more_elements_than_an_instruction_of_spirv():
    """clang refuses one more, and that is no fault of a compiler's."""
    setup, case = support.setup("cpu", "spirv"), Case.parse("limits/constant_table/size_under")
    traits = replace(setup.traits, max_constant_bytes=2**19)
    assert amount(case, traits) == 4 * 65532
    assert setup.frontend.compile(setup, make_test(family("limits"), case, traits, 0).source, ())


def test_every_family_is_documented_and_every_type_is_copied():
    page = (Path(__file__).parents[2] / "docs" / "families.md").read_text()
    assert [name for name in NAMES if f"| `{name}` |" not in page] == []
    assert {case.type for case in family("copy").cases()} == set(TYPES)
