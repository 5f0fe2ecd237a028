"""The step `findings`: groups the failing cells, and writes and runs each group's reproducer."""

from contextlib import ExitStack
from typing import Any

from spacelanes.drivers.lane import Lane
from spacelanes.errors import UsageError
from spacelanes.execute.locks import device_lock
from spacelanes.findings.grouping import group
from spacelanes.findings.reproduce import reproduce
from spacelanes.pipeline.catalogue import known_families
from spacelanes.pipeline.placement import place
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Rows
from spacelanes.pipeline.workspace import Workspace
from spacelanes.processes import forked_map
from spacelanes.runs.format import FAILURES


def _lanes_here(plan: Plan, records: list[Rows]) -> list[Lane]:
    """The plan's lanes, on the device that will run the reproducers."""
    if not any(row["status"] in FAILURES for rows in records for row in rows):
        return plan.lanes
    places = place(plan, range(len(plan.lanes))).values()
    if problem := next((here.problem for here in places if here.problem), ""):
        raise UsageError(problem)
    return [here.lane for here in places]


def explain(workspace: Workspace, plan: Plan) -> None:
    records: list[Rows] = [[] for _ in plan.lanes]
    for unit in plan.units:
        if unit.kind == "check":
            records[unit.lane] += unit.results(workspace)["conformance"]
    lanes, families = _lanes_here(plan, records), known_families(plan.config)
    if plan.config["kernels"]:
        from spacelanes.pipeline.user_units import with_truths

        families = with_truths(workspace, plan, families)
    cells = list(zip(lanes, records, strict=True))
    findings = group(cells, families)

    def reproduced(finding: Any) -> dict[str, Any]:
        shown = reproduce(
            finding,
            cells,
            families,
            workspace.staged / "findings" / finding.id,
            seed=plan.config["seed"],
            timeout=plan.config["timeout"],
            cache=workspace.compiled,
        )
        return {"row": finding.row() | {"reproduced": shown}, "members": list(finding.members)}

    workspace.clear("staged")
    devices = {lane.device.physical: lane.device for lane in lanes} if findings else {}
    with ExitStack() as locks:
        for _, device in sorted(devices.items()):
            locks.enter_context(device_lock(device, alone=False, say=workspace.tell))
        workspace.write("findings", forked_map(reproduced, findings))
