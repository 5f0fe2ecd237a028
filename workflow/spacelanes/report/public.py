"""A copy of a run that is fit to publish: no host names, paths, UUIDs or users' kernels."""

import tempfile
from collections.abc import Callable
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from spacelanes import families
from spacelanes.errors import UsageError
from spacelanes.files import write_atomically
from spacelanes.generated.family import RANDOM
from spacelanes.known.family import KNOWN
from spacelanes.model.selection import matcher
from spacelanes.report.scrub import Scrubber
from spacelanes.runs.folder import read_info
from spacelanes.runs.format import GATES, INFO_FILE, USER_FAMILY_PREFIX, WORK
from spacelanes.runs.publish import kept_notice, own_files, publish
from spacelanes.runs.store import Run, load, save
from spacelanes.speed import cases as bandwidth
from spacelanes.speed import latency

_PRIVATE_SETTINGS = ("kernels", "slurm", *GATES)
_GLOBS = ("cases", "skip", "bandwidth", "timed", "families")


def public_copy(
    run: Run,
    destination: Path,
    published: Path | None = None,
    render: Callable[[Run], None] = lambda copy: None,
) -> Run:
    """Writes the tables, run.json and findings/, and whatever `render` adds to the copy's folder.

    A copy that it replaces is kept outside `published`, a folder that holds `destination`.
    """
    check_destination(run, destination)
    scrubber = Scrubber(run)
    tables = {name: scrubber.table(name, rows) for name, rows in _built_in_only(run).items()}
    info = {key: value for key, value in run.info.items() if key != "files"} | public_settings(run)
    info["name"] = scrubber.prose(info.get("name", ""))
    info = scrubber.value(info)
    for verdict in info.get("verdicts", ()):
        if verdict["verdict"] in ("unreached", "failed"):
            verdict["detail"] = ""  # Slurm's own words, with names that the run does not know
    findings = set(tables["findings"]["finding"])
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch)
        save(Run(staged, info | {"public": True}, **tables), staged)
        for file in own_files(run.path):
            folder, _, inside = file.partition("/")
            if folder == "findings" and inside.partition("/")[0] in findings:
                _copy_scrubbed(run.path / file, staged / file, scrubber)
        render(load(staged))
        if kept := publish(staged, destination, published):
            print(kept_notice(destination, kept))
    return load(destination)


def _copy_scrubbed(source: Path, target: Path, scrubber: Scrubber) -> None:
    """A binary file, such as SPIR-V, cannot be edited: it is copied whole or not at all."""
    data = source.read_bytes()
    text = data.decode(errors="surrogateescape")
    scrubbed = scrubber.file(source.name, text)
    if scrubbed == text or b"\0" not in data:
        write_atomically(target, scrubbed.encode(errors="surrogateescape"))


def public_settings(run: Run) -> dict[str, Any]:
    """Its `options` and `config`, less what it did not use and what may name a user's kernel."""
    options, config = run.info["options"], run.info["config"]
    chosen = options.get("preset")
    presets = {name: each for name, each in config.get("presets", {}).items() if name == chosen}
    flags = options.get("flags") or presets.get(chosen, {}).get("flags", [])
    ran = {route for device in run.info["devices"] for route in device.get("routes", ())}
    # A route that was not available keeps its name, so that a comparison sees it as lost.
    named = ran.union(*(device.get("unavailable", ()) for device in run.info["devices"]))
    routes = config.get("route_table", {})
    used = {
        "presets": {name: _built_in(each) | {"flags": flags} for name, each in presets.items()},
        "flag_sets": {name: v for name, v in config.get("flag_sets", {}).items() if name in flags},
        "route_table": {r: _built_in(routes[r]) if r in ran else {} for r in routes if r in named},
    }
    return {"options": _built_in(options), "config": _built_in(config) | used}


def _built_in(settings: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in settings.items() if key not in _PRIVATE_SETTINGS}
    kept |= {key: list(filter(_is_safe, kept[key])) for key in _GLOBS if kept.get(key)}
    if by_route := kept.get("route_cases"):
        kept["route_cases"] = {key: list(filter(_is_safe, own)) for key, own in by_route.items()}
    return kept


@cache
def _is_safe(glob: str) -> bool:
    """A glob that matches a built-in case spells only built-in names."""
    cases = (
        case
        for family in (*families.families(), *families.whole_families(), RANDOM, KNOWN)
        for case in family.cases()
    )
    names = (case.name for case in chain(cases, bandwidth.cases(), latency.cases()))
    return RANDOM.is_case(glob) or any(map(matcher([glob]), names))


def is_public_copy(folder: Path) -> bool:
    is_run = (folder / INFO_FILE).is_file() and not (folder / WORK).exists()
    return is_run and bool(read_info(folder).get("public"))


def check_destination(run: Run, destination: Path) -> None:
    if destination.resolve() == run.path.resolve():
        raise UsageError(f"the public copy cannot replace the run itself, {destination}.")
    if not destination.exists() or (destination.is_dir() and not any(destination.iterdir())):
        return
    if not is_public_copy(destination):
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
