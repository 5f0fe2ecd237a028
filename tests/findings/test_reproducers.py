"""Reproducers, written for planted faults and run as a user would run them."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
import support
import synthetic
from findings import planting
from findings.planting import FAULTS, Fault

from spacelanes.findings import examination
from spacelanes.findings.shrinking.search import one_launch
from spacelanes.model.kernel_test import module_source
from spacelanes.report.scrub import Scrubber

SWAPPED = Fault("copy/global/int4", "lanes_swapped", planting.READ, r"\g<0>.yxwz")


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Plants a fault, and gives its finding's folder once the pipeline has reproduced it."""

    def write(fault, setup=None, neighbours=(), timeout=20, spoil=lambda cells: cells, whole=True):
        cells = planting.run(setup or support.setup(), [fault], neighbours, timeout=timeout)
        cells = spoil(cells)
        monkeypatch.setattr(examination, "switched", lambda *_: [])  # none mends a planted fault
        if whole:  # so that the case's own source can mend it
            monkeypatch.setattr(examination, "smallest", lambda _, failed: one_launch(failed))
        ((_, dossier),) = planting.grouped(cells, [fault], timeout)
        write.reproduced = dossier.write(tmp_path, timeout)
        return tmp_path

    return write


def run(folder, *arguments):
    command = [sys.executable, folder / "reproduce.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd="/")


def set_source(folder, source):
    script = folder / "reproduce.py"
    old = re.search(r'(?s)SOURCE = r""".*?"""', script.read_text())[0]
    script.write_text(script.read_text().replace(old, f"SOURCE = {source!r}"))


def mend(folder, case, setup=None):
    setup = setup or support.setup()
    set_source(folder, module_source([support.test(case, setup)], setup.traits.dialect))


def test_a_reproducer_fails_until_the_bug_is_gone(written):
    near = ["arith/private/long", "arith/global/int"]
    folder = written(planting.LOGICAL_SHIFT, neighbours=near, whole=False)
    assert written.reproduced
    script, kernel, report = (
        (folder / name).read_text() for name in ("reproduce.py", "kernel.cl", "report.md")
    )
    assert len(script.partition("class Fault")[2].splitlines()) <= 95
    assert "spacelanes" not in script.replace(support.setup().device.icd, "")
    assert kernel.count("] = ") == 2  # the staging copy, and the one store that goes wrong
    assert "arith_global_int(" in (folder / "passing.cl").read_text()
    assert "OpenCL C, 6.5 Operators" in report

    for path in folder.iterdir():  # it needs no other file
        if path.name != "reproduce.py":
            path.unlink()
    failed = run(folder)
    assert failed.returncode == 1
    assert re.search(r"lane \d+: expected -\w+, got \w+", failed.stdout)
    set_source(folder, kernel.replace("as_uint(v)", "v").replace("as_uint(w)", "w"))
    assert run(folder).returncode == 0


@pytest.mark.parametrize(
    ("fault", "ending"),
    [
        (planting.CRASH, "a crash"),
        (planting.HANG, "no answer"),
        (planting.REFUSED, "an error"),
        (planting.OVERRUN, "wrong values"),
        (planting.VARYING, "wrong values"),
        (FAULTS["a strided copy ignores its stride"], "wrong values"),
        (Fault("wave/constant_arg/float", "", "sum -", "sum +"), "wrong values"),
        (FAULTS["constant addresses wrap"], "wrong values"),
    ],
    ids=["crash", "hang", "refusal", "overrun", "varying", "local_argument", "tolerance", "large"],
)
def test_every_kind_of_failure_exits_1_and_its_repair_0(written, fault, ending):
    case = planting.cases(fault.where)[0]
    folder = written(replace(fault, where=case), timeout=3 if fault is planting.HANG else 20)
    assert written.reproduced
    assert f"got: {ending}" in (folder / "report.md").read_text()
    assert sum(path.stat().st_size for path in folder.iterdir()) < 150_000
    mend(folder, case)
    assert run(folder).returncode == 0


def test_a_failure_that_needs_company_ships_the_smallest_batch(written):
    def new(type_):
        if type_.width == 1:
            return r"#define COMPANY\n\g<0>"
        return r"#ifdef COMPANY\n#define barrier(fence) return\n#endif\n\g<0>"

    fault = Fault("copy/local_auto/int,int2", "", r"\Akernel", new)
    folder = written(fault)
    assert written.reproduced
    assert (folder / "kernel.cl").read_text().count("kernel void") == 2
    assert "only beside other kernels" in (folder / "report.md").read_text()


def test_a_public_copy_of_the_script_still_finds_the_runtime(written):
    script = written(SWAPPED) / "reproduce.py"
    script.write_text(Scrubber(synthetic.make_run(families=1)).text(script.read_text()))
    assert sys.prefix not in script.read_text()
    assert "got: wrong values" in run(script.parent).stdout


def test_a_driver_that_is_gone_is_not_taken_for_the_bug(written):
    def without_driver(cells):
        [(setup, records)] = cells
        return [(replace(setup, device=replace(setup.device, icd="libgone.so")), records)]

    folder = written(SWAPPED, spoil=without_driver)
    assert not written.reproduced
    assert "did not show the bug" in (folder / "report.md").read_text()
    assert run(folder).returncode == 2
    assert run(folder, support.setup().device.icd).returncode == 1


def test_a_slip_in_the_script_or_its_argument_is_not_taken_for_the_bug(written):
    folder = written(SWAPPED)
    assert run(folder, "/no/such/libintelocl.so").returncode == 2
    script = folder / "reproduce.py"
    script.write_text(script.read_text().replace("global_size=", "size="))
    assert run(folder).returncode == 2


def test_a_missing_built_in_is_reproduced_without_a_gpu(written):
    setup = support.setup("offline", "clang")
    declared = r"size_t absent(uint);\n\1absent(0)"
    fault = Fault("copy/local_arg/int4", "", r"(?s)\A(.*)get_global_id\(0\)", declared)
    folder = written(fault, setup, ["copy/local_arg/int2"])
    assert written.reproduced
    assert {"kernel.ptx", "kernel.ll", "passing.ptx"} <= {path.name for path in folder.iterdir()}
    report = (folder / "report.md").read_text()
    assert "libclc lacks `absent`" in report
    assert "-target nvptx64-nvidia-nvcl" in report

    script = folder / "reproduce.py"
    script.write_text(Scrubber(synthetic.make_run(families=1)).text(script.read_text()))
    assert run(folder).returncode == 1
    mend(folder, fault.where, setup)
    assert run(folder).returncode == 0


def test_a_kernel_that_nvrtc_refuses_is_reproduced_without_a_gpu(written):
    setup = support.setup("offline", "nvrtc")
    folder = written(planting.REFUSED, setup)
    assert written.reproduced
    mend(folder, planting.REFUSED.where, setup)
    assert run(folder).returncode == 0


@pytest.mark.gpu
@pytest.mark.parametrize(
    "route", ["opencl", "nvrtc", "nvcl", "clang-bank", "clang-opencl", "ptxas"]
)
@pytest.mark.parametrize("space", ["constant_arg", "local_arg"])
def test_each_routes_reproducer_runs_on_a_gpu(written, route, space):
    """The fault reads another element of the same array, so the device sees no bad access."""
    fault = Fault(f"copy/{space}/int4", "", r"index\[id\]", r"index[id] ^ 1")
    folder = written(fault, support.setup("gpu", route))
    assert written.reproduced, (folder / "report.md").read_text()
    assert (folder / "kernel.ptx").is_file()

    # With the fault undone in the data, the same script must find the kernel right.
    script, start = folder / "reproduce.py", "\nclass Fault"
    undo = "[a for a in LAUNCHES[0]['arguments'] if a['name'] == 'index'][0]['data'] ^= 1"
    script.write_text(script.read_text().replace(start, undo + start))
    assert run(folder).returncode == 0


@pytest.mark.gpu
@pytest.mark.parametrize("case", ["copy/constant_arg/int4", "copy/global/uint3"])
def test_a_cuda_finding_shows_under_nvcc_too(written, case):
    fault = Fault(case, "", r"index\[id\]", r"index[id] ^ 1")
    folder = written(fault, support.setup("gpu", "nvrtc"), whole=False)
    if not shutil.which("nvcc"):
        pytest.skip("needs the CUDA toolkit")
    command = (folder / "main.cu").read_text().partition("\n")[0].removeprefix("// ")
    done = subprocess.run(["sh", "-c", command], cwd=folder, capture_output=True, text=True)
    assert (done.returncode, "expected 0x" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("case", "pattern", "replacement"),
    [
        ("image/global/sample_1d_array_clamp", r"passed, at\[id\]", r"\g<0> + 1"),
        ("image/global/write_rg_signed_int16", r"in\[id\]", r"\g<0>.yxzw"),
        ("atomic/global/add_uint", r"(returned\[id\]) = (.*);", r"\2; \1 = cell[39];"),
        ("subgroup/private/add_uint", r"reduce_add\(in\[id\]", r"\g<0> + 1"),
        ("persist/program_global/int", r"= in\[id\]", r"\g<0> + 1"),
        ("edge/global/load_int", r"src\[start \+ id\]", r"\g<0> + (src[start + id + 1] == 7)"),
    ],
)
def test_every_kind_of_argument_and_check_reaches_a_reproducer(written, case, pattern, replacement):
    """It shows the planted fault, and nothing once the kernel is mended."""
    fault = Fault(case, "", pattern, replacement)
    folder = written(fault)
    assert written.reproduced
    script = (folder / "reproduce.py").read_text()
    faulty = (folder / "kernel.cl").read_text()
    assert faulty in script
    mended = module_source([support.test(case, support.setup())], "opencl")
    (folder / "reproduce.py").write_text(script.replace(faulty, mended))
    assert run(folder).returncode == 0
