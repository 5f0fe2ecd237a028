"""Gathers the units' rows into a run."""

import platform
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from importlib import metadata
from typing import Any

from spacelanes.drivers.lane import Lane
from spacelanes.matrix.case import Case
from spacelanes.matrix.selection import matcher
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Rows, Unit
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.format import FORMAT, SELECTION, TABLES
from spacelanes.runs.store import Run, table

_PACKAGES = ("spacelanes", "snakemake", "numpy", "pyopencl", "cuda-bindings")
_OPTIONS = (*SELECTION, "timeout", "run", "fresh", "baseline")


def gather(workspace: Workspace, plan: Plan) -> Run:
    findings = workspace.read("findings")
    finding_of = {
        (lane, case): each["row"]["finding"] for each in findings for lane, case in each["members"]
    }
    rows: dict[str, Rows] = defaultdict(list, findings=[each["row"] for each in findings])
    warnings = list(plan.warnings)
    for unit in [*plan.units, *plan.skipped]:
        tables = unit.results(workspace) if unit.key else _skipped(unit, plan)
        warnings += tables.pop("warnings", [])
        identity = _identity(plan.lanes[unit.lane])
        for name, found in tables.items():
            for row in found:
                case = Case.parse(row["case"])._asdict() if "case" in row else {}
                finding = finding_of.get((unit.lane, row.get("case")), "")
                rows[name].append(identity | case | {"finding": finding} | row)
    planned = sum(len(unit.cases) for unit in [*plan.units, *plan.skipped] if unit.kind == "check")
    assert len(rows["conformance"]) == planned, "every planned cell has one row"
    frames = {name: table(name, rows[name]) for name in TABLES}
    return Run(workspace.staged, _info(workspace, plan, warnings), **frames)


def _identity(lane: Lane) -> dict[str, str]:
    device = lane.device
    return {
        "host": device.host,
        "device_id": device.device_id,
        "device": device.name,
        "driver": device.driver,
        "route": lane.route.name,
        "flags": lane.flags.name,
    }


def _skipped(unit: Unit, plan: Plan) -> dict[str, Any]:
    by_user = matcher(plan.config["skip"])
    for_display = "over a limit, on a GPU that drives a display: set over_limit to run it"
    rows = [
        {"case": name, "status": "not_run", "code": "skipped"}
        | {"detail": "skipped on request" if by_user(name) else for_display}
        for name in unit.cases
    ]
    if unit.kind == "check":
        return {"conformance": rows}
    shapes = plan.config["presets"][plan.config["preset"]]["shapes"]
    return {"bandwidth": [row | {"shape": shape} for row in rows for shape in shapes]}


def _info(workspace: Workspace, plan: Plan, warnings: list[str]) -> dict[str, Any]:
    config = plan.config
    versions = {"python": platform.python_version()}
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    for lane in plan.lanes:
        if lane.tool and versions.setdefault(lane.route.frontend, lane.tool.version) != (
            lane.tool.version
        ):
            versions[lane.route.name] = lane.tool.version
    return {
        "format": FORMAT,
        "name": config["run"],
        "key": plan.key,
        "started": workspace.read("request")["started"],
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "seed": config["seed"],
        "versions": versions,
        "devices": plan.devices,
        "options": {option: config[option] for option in _OPTIONS if option in config},
        "config": config,
        "stages": _stages(workspace),
        "warnings": list(dict.fromkeys(warnings)),
    }


def _stages(workspace: Workspace) -> dict[str, float]:
    """Seconds from the start of each step's first job to the end of its last. Steps overlap."""
    spans = defaultdict(list, probe=workspace.read("probed"))
    for path in (workspace.work / "receipts").glob("*/*.json"):
        spans[path.parent.name] += workspace.read(f"receipts/{path.parent.name}/{path.stem}")
    ordered = sorted(spans.items(), key=lambda pair: min(pair[1]))
    return {step: round(max(times) - min(times), 2) for step, times in ordered}
