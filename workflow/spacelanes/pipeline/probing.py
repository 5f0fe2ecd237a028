"""The step `probe`: looks at the machine, then plans the work that is not yet done."""

from collections import defaultdict
from pathlib import Path

from spacelanes.errors import UsageError
from spacelanes.pipeline.plan import make_plan
from spacelanes.pipeline.sharding import make_jobs
from spacelanes.pipeline.survey import require_routes, survey
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.publish import published_key

_PROGRESS_LABELS = {"check": "checking", "measure": "timing"}


def probe(workspace: Workspace) -> None:
    """Writes the jobs, or else the error with which the workflow stops."""
    try:
        _probe(workspace)
    except UsageError as error:
        workspace.write("jobs", {"error": str(error)})


def _probe(workspace: Workspace) -> None:
    request = workspace.read("request")
    config = request["config"]
    if config["baseline"]:
        _keep_baseline(workspace, config["baseline"])
    found = survey(config)
    require_routes(found, config)
    plan = make_plan(config, found)
    if config["fresh"]:
        workspace.clear("shards", "compiled")
    pending = [unit for unit in plan.units if not unit.is_done(workspace)]
    if pending or published_key(workspace.run) != plan.key:
        workspace.clear("receipts")
    plan.save(workspace)
    cells: dict[str, dict[str, int]] = defaultdict(dict)
    for unit in pending:
        workspace.path(f"shards/{unit.key}").unlink(missing_ok=True)
        if unit.cases:
            cells[_PROGRESS_LABELS[unit.kind]][unit.key] = len(unit.cases)
    workspace.write("pending", cells)
    workspace.write("jobs", make_jobs(plan, pending, request["cores"]))


def _keep_baseline(workspace: Workspace, given: str) -> None:
    """A copy, since the baseline may be the very run that this one replaces."""
    from spacelanes.runs.store import load, save

    named = workspace.run.parent / given
    baseline = load(named if named.is_dir() and not Path(given).exists() else Path(given))
    save(baseline, workspace.work / "baseline")
