"""Users' kernels in the workflow.

A cell is judged against others, so the first job to need a kernel on a device runs it on all of
that device's lanes, and on the witnesses. The other jobs take their rows from what it kept.
"""

import pickle
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from spacelanes.drivers.device import Device
from spacelanes.errors import UsageError
from spacelanes.execute.user.panel import Panel
from spacelanes.files import digest
from spacelanes.findings.user.inquiry import inquire, prepare
from spacelanes.matrix.case import Case
from spacelanes.matrix.family import Family
from spacelanes.matrix.user.family import UserFamily
from spacelanes.pipeline.catalogue import user_families
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.trying import flag_sets, keep_to, records, simulator, witnesses
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.format import FAILURES


def _cases(units: Sequence[Unit]) -> list[Case]:
    return [Case.parse(name) for name in dict.fromkeys(n for unit in units for n in unit.cases)]


def check_descriptions(plan: Plan, pending: Sequence[Unit]) -> None:
    """Stops a run at its start if an entry does not fit its kernel's signature."""
    config, families = plan.config, user_families(plan.config)
    units = [unit for unit in pending if unit.family in families]
    if not units:
        return
    lanes = [plan.lanes[index] for index in dict.fromkeys(unit.lane for unit in units)]
    lanes += [] if any(lane.device.icd for lane in lanes) else witnesses(config, lanes)
    with Panel(lanes, simulator(config), config["timeout"], config["seed"]) as panel:
        for name, family in families.items():
            try:
                prepare(family, panel, _cases([unit for unit in units if unit.family == name]))
            except UsageError as error:
                raise UsageError(f"config key 'kernels', for {name}: {error}") from None


def check_user_unit(workspace: Workspace, plan: Plan, unit: Unit, device: Device) -> dict[str, Any]:
    """The unit's results on `device`, which on a cluster is a twin of the planned one."""
    planned = plan.lanes[unit.lane].device
    siblings = [
        each
        for each in plan.units
        if each.family == unit.family and plan.lanes[each.lane].device == planned
    ]
    name = f"shards/user-{digest([each.key for each in siblings], device.host, device.uuid)}"
    started, path = workspace.read("request")["started"], workspace.path(name)
    with FileLock(path.with_suffix(".lock")):
        kept = workspace.read(name) if path.exists() else {}
        if kept.get("started") != started:  # an earlier run's may hold a machine's failure
            kept = _settle(workspace, plan, siblings, device) | {"started": started}
            workspace.write(name, kept)
    return {"conformance": kept[unit.key], "warnings": kept["warnings"]}


def _settle(
    workspace: Workspace, plan: Plan, units: Sequence[Unit], device: Device
) -> dict[str, Any]:
    config, family = plan.config, user_families(plan.config)[units[0].family]
    own = {unit.lane: replace(plan.lanes[unit.lane], device=device) for unit in units}
    # Optimised against unoptimised is evidence, whichever flag sets the run records.
    lanes = {
        (lane.route.name, flags.name): replace(lane, flags=flags)
        for lane in own.values()
        for flags in flag_sets(config)
    } | {(lane.route.name, lane.flags.name): lane for lane in own.values()}
    heard = [*lanes.values(), *witnesses(config, list(own.values()))]
    with Panel(heard, simulator(config), config["timeout"], config["seed"]) as panel:
        inquiry = inquire(family, panel, _cases(units), timed=False)
    keep_to(inquiry, list(own.values()))

    kept: dict[str, Any] = {"warnings": []}
    for unit in units:
        rows = records(inquiry, own[unit.lane])
        kept[unit.key] = [rows[name] for name in unit.cases]
        if any(row["status"] in FAILURES for row in kept[unit.key]):
            _learnt(workspace, unit).write_bytes(pickle.dumps(family))
    # Warnings are published, so they hold nothing of the source.
    if inquiry.verdict in ("your kernel", "cannot tell"):
        kept["warnings"] = [
            f"{family.name} on {device.device_id}: {inquiry.verdict}. "
            "Its cells' detail says why, and `spacelanes try` says more."
        ]
    elif not all(hearing.review.cleared for hearing in inquiry.hearings):
        kept["warnings"] = [f"{family.name} was not fully checked for undefined behaviour."]
    return kept


def _learnt(workspace: Workspace, unit: Unit) -> Path:
    return workspace.path(f"shards/{unit.key}").with_suffix(".pickle")


def with_truths(
    workspace: Workspace, plan: Plan, families: Mapping[str, Family]
) -> dict[str, Family]:
    """Each user's family that has a failure now knows its signature and its right results."""
    found = dict(families)
    for unit in plan.units:
        if isinstance(families.get(unit.family), UserFamily) and _learnt(workspace, unit).exists():
            found[unit.family] = pickle.loads(_learnt(workspace, unit).read_bytes())
    return found
