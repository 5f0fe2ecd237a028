"""A copy of a run that is fit to publish: no host names, paths, UUIDs or users' kernels."""

import tempfile
from pathlib import Path

import pandas as pd

from spacelanes.errors import UsageError
from spacelanes.files import write_atomically
from spacelanes.runs.folder import read_info
from spacelanes.runs.format import INFO_FILE, USER_FAMILY_PREFIX, WORK
from spacelanes.runs.publish import own_files, publish
from spacelanes.runs.scrub import Scrubber
from spacelanes.runs.store import Run, load, save

_PRIVATE_CONFIG = {"kernels", "slurm"}


def public_copy(run: Run, destination: Path) -> Run:
    """Writes the tables, run.json and findings/. Reports are the caller's to render afresh."""
    _check_destination(run, destination)
    scrubber = Scrubber(run)
    tables = {name: scrubber.table(name, rows) for name, rows in _built_in_only(run).items()}
    info = {key: value for key, value in run.info.items() if key != "files"}
    info["config"] = {k: v for k, v in info["config"].items() if k not in _PRIVATE_CONFIG}
    findings = set(tables["findings"]["finding"])
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch)
        save(Run(staged, scrubber.value(info) | {"public": True}, **tables), staged)
        for file in own_files(run.path):
            folder, _, inside = file.partition("/")
            if folder == "findings" and inside.partition("/")[0] in findings:
                text = (run.path / file).read_text(encoding="utf-8", errors="replace")
                is_kernel = file.endswith((".cl", ".cu"))
                write_atomically(staged / file, scrubber.text(text, hosts=not is_kernel))
        publish(staged, destination)
    return load(destination)


def _check_destination(run: Run, destination: Path) -> None:
    if destination.resolve() == run.path.resolve():
        raise UsageError(f"the public copy cannot replace the run itself, {destination}.")
    if not destination.exists() or (destination.is_dir() and not any(destination.iterdir())):
        return
    earlier_copy = (destination / INFO_FILE).is_file() and read_info(destination).get("public")
    if not earlier_copy or (destination / WORK).exists():
        raise UsageError(f"{destination} exists and is not a public copy. Choose a new folder.")


def _built_in_only(run: Run) -> dict[str, pd.DataFrame]:
    """The tables without users' cells, and without the findings whose reproducer is one."""
    tables = run.tables
    for name in ("conformance", "bandwidth", "sweep"):
        tables[name] = tables[name][~tables[name]["family"].str.startswith(USER_FAMILY_PREFIX)]
    cells = tables["conformance"]
    removed = run.conformance["finding"].drop(cells.index).value_counts()
    findings = run.findings
    findings = findings.assign(
        cells=findings["cells"] - findings["finding"].map(removed).fillna(0).astype(int)
    )
    private = findings["example"].str.startswith(USER_FAMILY_PREFIX) | findings["cells"].eq(
        0
    ).fillna(False)
    tables["findings"] = findings[~private]
    orphans = cells["finding"].isin(findings.loc[private, "finding"])
    tables["conformance"] = cells.assign(finding=cells["finding"].mask(orphans, ""))
    return tables
