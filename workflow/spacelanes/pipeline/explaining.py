"""The step `findings`: groups the failing cells, and writes and runs each group's reproducer."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from spacelanes.execute.locks import device_lock
from spacelanes.findings.grouping import group
from spacelanes.findings.reproduce import reproduce
from spacelanes.pipeline.catalogue import known_families
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Rows
from spacelanes.pipeline.workspace import Workspace


def explain(workspace: Workspace, plan: Plan, threads: int) -> None:
    records: list[Rows] = [[] for _ in plan.lanes]
    for unit in plan.units:
        if unit.kind == "check":
            records[unit.lane] += unit.results(workspace)["conformance"]
    cells, families = list(zip(plan.lanes, records, strict=True)), known_families(plan.config)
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
    devices = {lane.device.physical: lane.device for lane in plan.lanes} if findings else {}
    with ExitStack() as locks, ThreadPoolExecutor(threads) as pool:
        for _, device in sorted(devices.items()):
            locks.enter_context(device_lock(device, alone=False))
        workspace.write("findings", list(pool.map(reproduced, findings)))
