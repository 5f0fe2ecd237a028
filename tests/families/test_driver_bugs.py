"""The families find the faults that we know of. A driver that mends one fails its test here."""

from dataclasses import replace
from functools import cache

import pytest
import support
from families.driver_bugs import BUGS, failures, wrong_on

from spacelanes.backends.translation import Translator
from spacelanes.families import family
from spacelanes.model.case import Case
from spacelanes.model.module_source import ModuleSource


@cache
def failing(where, hangs):
    options = {"timeout": 6, "confirms_hangs": False} if hangs else {}
    return failures(where, [n for n in wrong_on(where) if n.endswith("spin") == hangs], **options)


def expected_failure(bug, name):
    mark = pytest.mark.xfail(reason=bug.what, raises=pytest.fail.Exception, strict=True)
    return pytest.param(bug, name, marks=mark, id=f"{bug.where.rpartition('/')[2]}-{name}")


@pytest.mark.parametrize(
    ("bug", "name"), [expected_failure(bug, name) for bug in BUGS for name in bug.cases.split()]
)
def test_the_driver_is_right(bug, name):
    if detail := failing(bug.where, name.endswith("spin")).get(name):
        pytest.fail(detail)


@pytest.mark.parametrize("witness", sorted({bug.witness for bug in BUGS} - {""}))
def test_another_driver_passes_the_same_case(witness):
    names = sorted({bug.cases.split()[0] for bug in BUGS if bug.witness == witness})
    for case in map(Case.parse, names):
        assert not family(case.family).unsupported(case, support.setup(witness).traits)
    assert not failures(witness, names)


def test_a_table_takes_a_nan_that_is_a_constant():
    """No runtime here passes the case, so this shows that only their NAN is to blame."""
    setup = support.setup()
    test = support.test("macro/constant_table/nan", setup)
    mended = replace(test, source=f'#undef NAN\n#define NAN __builtin_nanf("")\n{test.source}')
    assert support.check([mended], setup)[test.name].status == "pass"


def test_clang_has_half_and_its_library_is_not_blamed_for_lacking_it():
    """clang 16 converts two of the eight lanes."""
    setup = support.setup("offline", "clang")
    test = support.test("widen/global/from_half8", setup)
    code = Translator(setup, None).translate(ModuleSource.of([test], "opencl"))
    assert code.text.count("cvt.f32.f16") == 8
    assert not family("widen").unsupported(Case.parse(test.name), setup.traits)
    assert "library" in family("vload").unsupported(Case.parse("vload/global/half4"), setup.traits)
    assert "half" not in support.test("convert/global/int", setup).source


def test_a_loader_that_cannot_pass_images_does_not_get_them():
    native, case = support.setup(), Case.parse("image/global/query_2d")
    under_cuda = replace(native, route=support.ROUTES["nvcl"])
    assert not family("image").unsupported(case, native.traits)
    assert "images" in family("image").unsupported(case, under_cuda.traits)
