"""Runs the real workflow, and fails on any cell that fails for a reason that we do not know.

python .ci/matrix.py PATH_OF_LIBCLC_16
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import spacelanes
from spacelanes.model.selection import matcher
from spacelanes.runs.format import FAILURES, MACHINE

OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"
OFFLINE = ["--arch", "sm_90"]
LIBCLC_LACKS = ["async_copy/*/*3", "device/global/global_offset_*", "device/global/work_dim_*"]

# Each run's options, and the cases that hit that implementation's own bugs (docs/known-bugs.md).
# On the route `spirv`, a failure is excused only if the run itself has matched it with a known bug.
RUNS = {
    "default CPU runtime": (
        ["--preset", "quick", "--devices", "cpu-intel"],
        [
            *("helper/*/*3", "shuffle/*/*long4", "struct/generic", "convert_nan", "aligned"),
            *("struct/*/returned_*short", "integer/*/mad_sat_*"),
        ],
    ),
    "PoCL": (
        ["--cases", "*/*/ulong4", "--only", "conformance", "--icd", "libpocl.so.2"],
        ["*/by_value/*", "aligned"],
    ),
    "Oclgrind": (
        ["--only", "conformance", "--skip", "known,random", "--icd", OCLGRIND],
        [
            *("struct/*/*long3", "struct/*/double3", "device/global/ids_any_dimension"),
            *("convert/*/long*", "convert_nan", "macro/constant_table/nan"),
            *("integer/global/m[ia][nx]_*", "integer/global/clamp_*", "integer/*/*_sat_long"),
        ],
    ),
    "nvrtc and the assembler": (
        [*OFFLINE, "--routes", "nvrtc", "--cases", "*/global/*3,*/*/*long4,*/*/half2,flow,persist"],
        ["persist/*/pointer_chain"],
    ),
    "clang and the assembler": (
        [*OFFLINE, "--routes", "clang,clang-bank,clang-raw", "--preset", "quick"],
        LIBCLC_LACKS,
    ),
    "clang 16 and the assembler": (
        [*OFFLINE, "--routes", "clang", "--cases", "*/*/float3", "--configfile", "old.json"],
        LIBCLC_LACKS,
    ),
}


def problems(options: list[str], known: list[str], old_libclc: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "old.json").write_text(json.dumps({"libclc": old_libclc}))
        command = [sys.executable, "-m", "spacelanes", "run", *options]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        run = spacelanes.load(Path(folder, "results/local"))
    cells = run.conformance
    print(cells["status"].value_counts().to_dict())
    is_known = cells["case"].map(matcher(known))
    matched = run.findings.loc[run.findings["known"] != "", "finding"]
    is_known = is_known.mask(cells["route"] == "spirv", cells["finding"].isin(matched))
    # Oclgrind's wrong conversions excuse no invalid access or race in the same cases.
    is_known &= (cells["code"] != "diagnostic") | (cells["family"] == "struct")
    bad = cells[(cells["status"].isin(FAILURES) & ~is_known) | (cells["code"] == MACHINE)]
    untimed = [t[~t["status"].isin(["pass", "unsupported"])] for t in (run.bandwidth, run.latency)]
    found = [
        f"{row.route} {row.case}: {row.status} {row.code} {row.detail}"
        for table in (bad, *untimed)
        for row in table.itertuples()
    ]
    ran = cells["status"].eq("pass") | cells["code"].eq("offline")
    return found if ran.mean() > 0.5 else [*found, "most cells did not run"]


def main() -> None:
    found = []
    for name, (options, known) in RUNS.items():
        start = time.monotonic()
        found += [f"{name}: {problem}" for problem in problems(options, known, sys.argv[1])]
        print(f"{name}: {time.monotonic() - start:.0f} s", flush=True)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
