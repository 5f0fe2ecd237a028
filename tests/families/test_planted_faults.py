"""Where the specification allows several results, a wrong one still fails."""

import re
from dataclasses import replace

import pytest
import support

FAULTS = {
    "a result that no order explains": (
        "atomic/global/add_uint",
        r"returned\[id\] = atomic_add\(.*;",
        r"\g<0> if (id % 4 == 3) returned[id] -= in[id - 1];",
    ),
    "all are returned the first value": (
        "atomic/local_auto/xchg_int",
        r"returned\[id\] = (atomic_xchg.*;)",
        r"returned[id] = cell[id - me + index[id]]; \1",
    ),
    "the new value is returned": (
        "atomic/global/max_int",
        r"atomic_max\(.*\)",
        r"max(\g<0>, in[id])",
    ),
    "min is signed": (
        "atomic/global/min_uint",
        r"atomic_min\(cell \+ index\[id\], in\[id\]\)",
        "atomic_min((global int*)cell + index[id], (int)in[id])",
    ),
    "two get one ticket": ("atomic/global/ticket_uint", r"atomic_inc\(cell\)", r"(\g<0> & ~1)"),
    "a reduction leaves out a lane": (
        "subgroup/private/add_uint",
        r"reduce_add\(in\[id\]\)",
        "reduce_add(lane == size - 1 ? 0 : in[id])",
    ),
    "a partial sub-group is left out": (
        "subgroup/private/shuffle_int",
        r"shuffle\[at\] = (.*);",
        r"const int v = \1; if (id < 69) shuffle[at] = v;",
    ),
    "idle lanes vote": (
        "subgroup/private/divergent_ballot_int",
        r"(if .* return;)\n(.*) = (.*);",
        r"const uint4 v = \3; \1 \2 = v;",
    ),
    "a variable forgets": ("persist/program_global/int", r"= in\[id\]", "= 0"),
    "vstore3 writes four": (
        "edge/local_auto/vstore3_uchar",
        r"even\) vstore3\(in\[id\], me, tile\);",
        r"\g<0> if (me == 4) tile[15] = 0;",
    ),
    "a channel is rounded down": (
        "image/global/write_rgba_unorm_int8",
        r"in\[id\]",
        "floor(in[id] * 255) / 255",
    ),
    "a depth is halved": ("image/global/write_depth_unorm_int16", r"in\[id\]", r"\g<0> / 2"),
    "a channel is divided by 256": (
        "image/global/read_rgba_unorm_int8",
        r"read_imagef\(picture, at\[id\]\)",
        r"\g<0> * (255 / 256.0f)",
    ),
}


def planted(name, pattern, replacement):
    test = support.test(name, support.setup())
    source, count = re.subn(pattern, replacement, test.source)
    assert count, "nothing was planted"
    return replace(test, source=source)


@pytest.fixture(scope="module")
def outcomes():
    tests = sorted((planted(*fault) for fault in FAULTS.values()), key=lambda test: test.options)
    return support.check(tests, support.setup())


@pytest.mark.parametrize("fault", FAULTS)
def test_it_is_wrong(outcomes, fault):
    assert outcomes[FAULTS[fault][0]].status == "wrong"


@pytest.mark.parametrize("where", ["cpu", support.POCL])
def test_a_load_past_the_end_is_a_fault(where):
    wide = "vload4(0, src + start + 3 * id); out[id] = v.xyz; if (v.w == n + 999) out[0] = 0; }"
    test = planted("edge/global/vload3_int", r"out\[id\] = .*", f"{{ const int4 v = {wide}")
    assert support.check([test], support.setup(where))[test.name].status == "crash"
