"""Real faults of the runtimes that the tests use, each with cases that show it."""

from typing import NamedTuple

import support

from spacelanes.families import family
from spacelanes.model.case import Case

INTEL, POCL, POCL_7, OCLGRIND = "cpu", support.POCL, support.POCL_7, support.OCLGRIND


class Bug(NamedTuple):
    where: str
    what: str
    cases: str  # all of them fail there, and the first passes on the witness
    witness: str


def _each(pattern, parts):
    return " ".join(pattern.format(part) for part in parts.split())


_BUFFERS = "global global_const constant_arg constant_table"

BUGS = [
    Bug(INTEL, "a saturated NaN is UINT_MAX", _each("convert_nan/global/{}", "float3 half"), POCL),
    Bug(
        INTEL,
        "3-wide vectors are passed wrongly once the kernel is vectorised",
        _each("helper/{0}/short3 helper/{0}/float3", _BUFFERS)
        + " helper/private/short3 helper/by_value/short3",
        OCLGRIND,
    ),
    Bug(INTEL, "two stores through a generic pointer crash", "struct/generic/float3", POCL_7),
    Bug(INTEL, "shuffle heeds bits 32 and 33 of a mask", "shuffle/global/ulong4", OCLGRIND),
    Bug(
        INTEL,
        "a typedef's alignment is ignored",
        _each("aligned/private/{}", "uchar short3 int4 float3 double2"),
        OCLGRIND,
    ),
    # All take clang's header, in which NAN is as_float(INT_MAX).
    *(
        Bug(each, "NAN is no constant", "macro/constant_table/nan", "")
        for each in (INTEL, OCLGRIND)
    ),
    Bug(
        OCLGRIND,
        "a saturated NaN is the least value",
        _each("convert_nan/global/{}", "float3 double2"),
        POCL,
    ),
    Bug(OCLGRIND, "a fourth dimension has size 0", "device/global/ids_any_dimension", INTEL),
    Bug(
        INTEL,
        "a struct of six bytes is passed at a stride of eight",
        "struct/global/returned_short struct/global/returned_ushort struct/global/returned_half",
        OCLGRIND,
    ),
    Bug(INTEL, "mad_sat of vectors", _each("integer/global/mad_sat_{}", "int uint"), OCLGRIND),
    Bug(INTEL, "mad_sat of long", _each("integer/{}/mad_sat_long", "private global"), POCL_7),
    Bug(OCLGRIND, "a scalar beside a vector is read as one", "integer/global/min_long", INTEL),
    Bug(OCLGRIND, "add_sat of long misses an overflow", "integer/private/add_sat_long", INTEL),
    Bug(POCL, "a tree reduction", "flow/local_auto/reduce_interleaved_calls", INTEL),
    Bug(POCL_7, "a rotation across barriers", "flow/local_auto/rotate_fixed", INTEL),
    *(
        Bug(each, what, cases, INTEL)
        for each in (POCL, POCL_7)
        for what, cases in {
            "a loop with a barrier that none reaches": "flow/local_auto/untaken_barrier_loop",
            "an endless loop that none reaches": "flow/local_auto/untaken_spin",
            "a missing alpha is 0": _each("image/global/{}_r_unsigned_int8", "read border"),
        }.items()
    ),
    Bug(POCL_7, "a partial sub-group is not counted", "subgroup/private/size8_queries_int", INTEL),
    Bug(POCL_7, "enqueued sub-groups are always 1", "subgroup/private/size8_enqueued_int", INTEL),
    Bug(POCL_7, "idle work-items vote", "subgroup/private/divergent_ballot_int", INTEL),
    Bug(POCL_7, "abs of the least int is undefined", "integer/private/abs_int", INTEL),
    Bug(POCL_7, "an initialiser that names itself", "persist/program_global/pointer_chain", INTEL),
]


def wrong_on(where):
    return [name for bug in BUGS if bug.where == where for name in bug.cases.split()]


def failures(where, names, **options):
    """By name, what went wrong with each case that the device supports."""
    setup = support.setup(where)
    cases = map(Case.parse, names)
    names = [case.name for case in cases if not family(case.family).unsupported(case, setup.traits)]
    tests = sorted((support.test(name, setup) for name in names), key=lambda test: test.options)
    outcomes = support.check(tests, setup, **options)
    return {
        name: end.detail or end.status
        for name, end in outcomes.items()
        if end.status not in ("pass", "unsupported")
    }
