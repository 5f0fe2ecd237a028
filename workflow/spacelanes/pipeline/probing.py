"""The step `probe`: looks at the machine, then plans the work that is not yet done."""

from collections import defaultdict

from spacelanes.errors import UsageError
from spacelanes.pipeline.ending import keep_baseline
from spacelanes.pipeline.placement import plan_for_cluster
from spacelanes.pipeline.plan import make_plan
from spacelanes.pipeline.sharding import make_jobs
from spacelanes.pipeline.survey import require_routes, survey
from spacelanes.pipeline.workspace import Workspace, receipt
from spacelanes.runs.publish import published_key

_PROGRESS_LABELS = {"check": "checking", "measure": "timing"}


def probe(workspace: Workspace, on_cluster: bool) -> None:
    """Writes the jobs, or else the error with which the workflow stops."""
    try:
        _probe(workspace, on_cluster)
    except UsageError as error:
        workspace.write("jobs", {"error": str(error)})


def _probe(workspace: Workspace, on_cluster: bool) -> None:
    request = workspace.read("request")
    config = request["config"]
    if config["baseline"]:
        keep_baseline(workspace, config["baseline"])
    found = survey(config)
    require_routes(found, config)
    plan = (plan_for_cluster if on_cluster else make_plan)(config, found)
    if config["fresh"]:
        workspace.clear("shards", "compiled")
    pending = [unit for unit in plan.units if not unit.is_done(workspace)]
    if config["kernels"]:
        from spacelanes.pipeline.user_units import check_descriptions

        check_descriptions(plan, pending)
    # Without the last receipt, the others may be those of another plan, which was interrupted.
    finished = workspace.path(receipt("publish")).exists()
    if pending or not finished or published_key(workspace.run) != plan.key:
        workspace.clear("receipts")
    reused = sum(len(unit.cases) for unit in plan.units) - sum(len(unit.cases) for unit in pending)
    workspace.write("reused", reused)
    if reused:
        workspace.tell(f"Cells kept from an earlier run: {reused:,}. --fresh redoes them.")
    plan.save(workspace)
    workspace.clear("claims", "builds")
    cells: dict[str, dict[str, int]] = defaultdict(dict)
    for unit in pending:
        workspace.path(f"shards/{unit.key}").unlink(missing_ok=True)
        if unit.cases:
            cells[_PROGRESS_LABELS[unit.kind]][unit.key] = len(unit.cases)
    workspace.write("pending", cells)
    workspace.write("jobs", make_jobs(plan, pending, None if on_cluster else request["cores"]))
