import pytest
import synthetic

from spacelanes.errors import UsageError
from spacelanes.report.compare import compare
from spacelanes.report.public import public_copy
from spacelanes.report.scrub import Scrubber
from spacelanes.steps.config import resolve

LOG = (
    "\x1b[1m/home/alice/Secret Project/k.cl:3: error on GPU07 (gpu07.corp.example) -I/data/alice/x "
    "GPU-8a1b2c3d-1111-2222-3333-444455556666 at 00000000:3B:00.0, see user_secret/global/int"
)


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    hosts = ["gpu07.corp.example", "gpu10.corp.example"]
    run = synthetic.make_run(
        devices=[synthetic.device(host=host, routes=["opencl"]) for host in hosts],
        families=["copy", "user_secret"],
        types=["ulong4"],
        log=LOG,
        options={
            "icd": "/srv/alice's builds (new)/libpocl.so",
            "baseline": "../alice/base",
            "nodes": [*hosts, "unreached9"],
            "cases": ["copy/*", "user_secret/*"],
        },
    )
    run.info["config"] |= {"kernels": {"secret": {"source": "x"}}, "slurm": {"account": "alice"}}
    run.info["warnings"] = ["unreached9 did not answer", "user_secret is slow"]
    run.findings.loc[1] = run.findings.loc[0]
    run.findings.loc[1, ["finding", "example"]] = ["own", "user_secret/global/ulong4"]
    folder = synthetic.save(run, tmp_path_factory.mktemp("private"))
    (folder / "findings" / "own" / "kernel.cl").write_text("kernel void secret() {}")
    (folder / "findings" / "lanes-duplicated" / "report.md").write_text(LOG)
    (folder / "report.html").write_text(LOG)
    return run


def test_nothing_private_is_left_and_the_results_are_the_same(private, tmp_path):
    public = public_copy(private, tmp_path)
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    text = "".join(f"{file.relative_to(tmp_path)} {file.read_text()}" for file in files).lower()
    secrets = "alice secret project gpu07 gpu10 corp unreached9 444455556666 :00.0 /home /srv"
    assert [word for word in secrets.split() if word in text] == []
    assert "k.cl:3: error on host1" in text
    assert (tmp_path / "findings" / "lanes-duplicated" / "reproduce.py").is_file()
    assert list(public.findings["cells"]) == [2]
    assert set(public.conformance["host"]) == {"host1", "host2"}
    assert len(public.conformance) == len(private.conformance) / 2
    assert "gpu07" in private.info["devices"][0]["host"]
    assert not compare(public, private).regressed


def test_a_binary_file_is_published_whole_or_not_at_all(tmp_path):
    run = synthetic.make_run(tmp_path / "run", types=["ulong4"], bandwidth=False)
    files = {"clean.spv": b"\3\2#\7\0\xff\r\n", "telling.spv": b"\0\xff /home/alice/k.cl\0"}
    for name, data in files.items():
        (run.path / "findings/lanes-duplicated" / name).write_bytes(data)
    copied = public_copy(run, tmp_path / "public").path.glob("findings/*/*.spv")
    assert [file.read_bytes() for file in copied] == [files["clean.spv"]]


def test_it_replaces_only_an_earlier_public_copy(private, tmp_path):
    for _ in range(2):
        public_copy(private, tmp_path / "copy")
    for destination in (private.path, tmp_path):
        with pytest.raises(UsageError):
            public_copy(private, destination)


@pytest.mark.parametrize(
    "text",
    [
        "#!/usr/bin/env python3",
        "copy/global/int4 and */local_arg/* and {a,b}/x/y in GB/s",
        "x = a / b / c; /* one */ // two/three",
        "https://registry.khronos.org/OpenCL/specs/",
        "gpu070 and 580.178.04 and 0x0123456789abcdef0123456789abcdef",
        "</td></tr>",
    ],
)
def test_what_is_no_secret_stays(private, text):
    assert Scrubber(private).text(text) == text


def test_a_host_named_like_one_of_our_words_spoils_no_result(tmp_path):
    run = synthetic.make_run(
        tmp_path / "a", devices=[synthetic.device(host="global")], types=["ulong4"]
    )
    public = public_copy(run, tmp_path / "b")
    assert list(public.conformance["case"]) == list(run.conformance["case"])
    assert "global int" in (public.path / "findings/lanes-duplicated/kernel.cl").read_text()


def configured(settings, **more):
    config = resolve(settings)
    options = {key: config[key] for key in ("preset", "cases", "skip", "flags", "baseline")}
    run = synthetic.make_run(types=["ulong4"], options=options, **more)
    run.info["config"] = config
    return run


def published(run, folder):
    public = public_copy(run, folder / "public")
    return public, "".join(f.read_text() for f in public.path.rglob("*") if f.is_file()).lower()


def test_only_settings_that_the_run_used_are_published(tmp_path):
    globs = ["copy/*", "known", "USER_Secret", "*secret*", "u?er_[s]ecret/*"]
    preset = {"cases": globs, "bandwidth": globs, "shapes": ["plain"], "sweep": False}
    preset["route_cases"] = {"opencl": globs}
    preset["flags"] = ["default", "secret_flags"]
    run = configured(
        {
            "preset": "mine", "cases": globs, "skip": globs[2:], "flags": ["default"],
            "baseline": "secret_run",
            "presets": {"mine": preset, "secret_preset": preset},
            "flag_sets": {"secret_flags": {"opencl": ["-DSECRET"]}},
            "route_table": {
                "opencl": {"timed": globs, "families": ["copy", "user_secret"]},
                "secret_route": {"frontend": "clang", "loader": "cuda"},
            },
        }
    )  # fmt: skip
    run.info["warnings"] = ["USER_Secret is slow"]
    run.info["environment"] = {"POCL_EXTRA_BUILD_FLAGS": "-Isecret", "POCL_CACHE_DIR": "secret/x"}
    synthetic.save(run, tmp_path / "run")
    public, text = published(run, tmp_path)
    assert "secret" not in text
    assert public.info["options"]["cases"] == ["copy/*", "known"]
    run.conformance = run.conformance[1:]
    assert compare(public, run).regressed  # what was left out is no other selection


def test_a_route_that_a_public_run_lost_is_a_regression(tmp_path):
    lost = synthetic.device(routes=["opencl"], unavailable={"nvrtc": "not installed"})
    new = configured({}, devices=[lost], folder=tmp_path / "new")
    old = configured({}, devices=[synthetic.device(routes=["opencl", "nvrtc"])])
    assert compare(old, published(new, tmp_path)[0]).regressed


@pytest.mark.parametrize(
    "words",
    [
        ["-Isecret"], ["-I", "secret"], ["-I secret -w"], ["-I/secret"], ["-I./secret"],
        ["-isystem", "my secret/inc"], ["-include", "secret/a.h"], ["--include-path=secret"],
        ['-DDATA="secret/data"'], ["-fplugin=../secret"], ["-Xclang", "/secret"], ["-I~/secret"],
    ],
)  # fmt: skip
def test_paths_in_flags_are_gone_wherever_the_flags_are_quoted(words, tmp_path):
    words = ["-cl-std=CL2.0", "-DHALF=1/2", *words]
    log = " ".join(words) + " secret/a.h:3: error" * ("secret" in words)
    run = configured({"flag_sets": {"default": {"clang": words}}}, log=log)
    script = synthetic.save(run, tmp_path / "run") / "findings/lanes-duplicated/reproduce.py"
    script.write_text(f"build({words!r})")
    public, text = published(run, tmp_path)
    assert "secret" not in text
    assert public.info["config"]["flag_sets"]["default"]["clang"][:2] == words[:2]
    compile((public.path / script.relative_to(run.path)).read_text(), "reproduce.py", "exec")


@pytest.mark.parametrize("host", ["intel", "epyc", "cl", "h100"])
def test_a_host_named_like_a_device_or_a_module_spoils_neither(host, tmp_path):
    names = {"name": "AMD EPYC H100", "platform": "Intel(R) OpenCL", "driver": "intel cl 1"}
    log = f"AMD EPYC H100: kernel.cl needs cl_khr_fp16 and -cl-std, on {host}."
    devices = [synthetic.device(host=host, **names)]
    run = synthetic.make_run(tmp_path / "run", devices=devices, types=["ulong4"], log=log)
    code, folder = "import pyopencl as cl  # intel epyc h100\n", "findings/lanes-duplicated"
    files = dict.fromkeys(["reproduce.py", "kernel.ptx", "kernel.ll", "launches.json"], code)
    files["report.md"] = f"- Driver: Intel(R) OpenCL, intel cl 1\n\n## The kernel\n\n    {code}"
    for name, text in files.items():
        (run.path / folder / name).write_text(text)
    public, _ = published(run, tmp_path)
    assert public.info["devices"][0].items() >= (names | {"host": "host1"}).items()
    assert public.conformance[["device", "driver"]].equals(run.conformance[["device", "driver"]])
    assert log.replace(f"on {host}", "on host1") in set(public.conformance["detail"])
    assert {name: (public.path / folder / name).read_text() for name in files} == files
