"""The step `findings`: groups the failing cells, and writes and runs each group's reproducer."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from spacelanes.backends.setup import Setup
from spacelanes.errors import UsageError
from spacelanes.execute.locks import device_lock
from spacelanes.findings.dossier import Dossier
from spacelanes.findings.finding import Finding
from spacelanes.findings.grouping import group
from spacelanes.findings.hearing import hear
from spacelanes.findings.tracing.account import Account
from spacelanes.model.family import Family
from spacelanes.processes import forked_map
from spacelanes.runs.format import FAILURES, GENERATED_FAMILY, KNOWN_FAMILY
from spacelanes.runs.workspace import Workspace
from spacelanes.steps.known import KnownBugs
from spacelanes.steps.planning.campaign import Logbook
from spacelanes.steps.planning.catalogue import known_families
from spacelanes.steps.planning.chunks import Rows
from spacelanes.steps.planning.placement import place
from spacelanes.steps.planning.plan import Plan
from spacelanes.steps.tracing import Member, Tracing, make_ids_unique


def _setups_here(plan: Plan, records: list[Rows]) -> list[Setup]:
    """The plan's setups, on the device that will run the reproducers."""
    failed = any(row["status"] in FAILURES for rows in records for row in rows)
    if not (failed or plan.config["explore"]):
        return plan.setups
    places = place(plan, range(len(plan.setups))).values()
    if problem := next((here.problem for here in places if here.problem), ""):
        raise UsageError(problem)
    return [here.setup for here in places]


def run(workspace: Workspace, job: str) -> None:
    plan = Plan.read(workspace)
    records: list[Rows] = [[] for _ in plan.setups]
    for chunk in plan.chunks:
        if chunk.kind == "check":
            records[chunk.setup] += chunk.results(workspace)["conformance"]
    setups, families = _setups_here(plan, records), known_families(plan.config)
    if plan.config["kernels"]:
        from spacelanes.steps.planning.user_chunks import with_stored_tests

        families = with_stored_tests(workspace, plan, families)
    workspace.cache.clear("findings")
    failed = any(row["status"] in FAILURES for rows in records for row in rows)
    devices = {setup.device.physical: setup.device for setup in setups}
    with ExitStack() as locks:
        for _, device in sorted(devices.items()) if failed or plan.config["explore"] else ():
            locks.enter_context(device_lock(device, alone=False, say=workspace.tell))
        written = _written(workspace, plan, setups, records, families)
    workspace.cache.write("findings", {"key": plan.findings_key, "findings": written})


def _written(
    workspace: Workspace,
    plan: Plan,
    setups: list[Setup],
    records: list[Rows],
    families: dict[str, Family],
) -> list[dict[str, Any]]:
    """Each finding's row and members. Generated kernels are grouped by experiment."""
    folder, timeout = workspace.cache.folder / "findings", plan.config["timeout"]
    surviving = Logbook.of(workspace, plan.campaign).surviving
    tracing = Tracing(workspace, plan, setups)
    traced = dict(tracing.findings(records))
    known_bugs = KnownBugs(plan.config, setups, records, families, workspace.compiled)
    known = known_bugs.findings({it.trace: members for it, members in traced.items()}, surviving)
    matched = {member for each in known for member in each.members}
    traced = {each: members for each, members in traced.items() if matched.isdisjoint(members)}
    explained = matched.union(*traced.values())

    def is_left(index: int, row: dict[str, Any]) -> bool:
        if (index, row["case"]) in explained:
            return False
        has_neighbours = not row["case"].startswith((f"{GENERATED_FAMILY}/", f"{KNOWN_FAMILY}/"))
        return has_neighbours or row["status"] in FAILURES

    cells = [
        (setup, [row for row in rows if is_left(index, row)])
        for index, (setup, rows) in enumerate(zip(setups, records, strict=True))
    ]
    findings = group(cells, families, plan.config["seed"], timeout, surviving)
    with surviving("ask the other runtimes"):
        hear(findings, plan.config["icd"], timeout)
    make_ids_unique([*known, *traced], {finding.id for finding in findings})

    def reproduced(finding: Finding | Account | Dossier) -> dict[str, Any]:
        members: Sequence[Member]
        if isinstance(finding, Account):
            shown, members = tracing.write(finding, folder / finding.id), traced[finding]
        else:
            cache = workspace.compiled if plan.config["compiled"] else None
            shown, members = False, finding.members
            with surviving(f"write the finding {finding.id}"):
                shown = finding.write(folder / finding.id, timeout, cache)
        return {"row": finding.row() | {"reproduced": shown}, "members": list(members)}

    every: list[Finding | Account | Dossier] = [*findings, *traced, *known]
    return forked_map(reproduced, every)
