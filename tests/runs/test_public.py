import pytest
import synthetic

from spacelanes.errors import UsageError
from spacelanes.report.compare import compare
from spacelanes.runs.public import public_copy
from spacelanes.runs.scrub import Scrubber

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
