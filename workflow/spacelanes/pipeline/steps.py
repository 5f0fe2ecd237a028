"""From a job's arguments to its step, and from the step's end to its receipt.

Each step imports its own modules only, since imports are a good part of a short job.
"""

import os
import time
import traceback
from itertools import chain
from pathlib import Path

from spacelanes.errors import UsageError
from spacelanes.pipeline.failures import leave_cause
from spacelanes.pipeline.workspace import Workspace, receipt
from spacelanes.processes import allow_forks


def run_job(step: str, workspace: Workspace, job: str) -> None:
    if step == "probe":
        from spacelanes.pipeline.probing import probe

        return probe(workspace, on_cluster=job == "cluster")
    if step == "nodes":
        from spacelanes.pipeline.nodes import run_nodes

        return run_nodes(workspace)
    if step == "verdicts":
        from spacelanes.pipeline.merging import publish_nodes

        return publish_nodes(workspace)
    if step == "summary":
        from spacelanes.pipeline.ending import conclude

        if not conclude(workspace):
            raise UsageError("the run does not pass")
        return None
    return _run_planned(step, workspace, job)


def _run_planned(step: str, workspace: Workspace, job: str) -> None:
    from spacelanes.pipeline.plan import Plan

    plan = Plan.read(workspace)
    if step == "findings":
        from spacelanes.pipeline.explaining import explain

        return explain(workspace, plan)
    if step == "publish":
        from spacelanes.pipeline.publishing import publish_plan

        return publish_plan(workspace, plan)

    from spacelanes.pipeline import checking, claims, measuring

    units = claims.units_for(workspace, plan, step, job)
    if not (first := next(units, None)):
        return None
    if step == "check":
        return checking.check_units(workspace, plan, first.lane, chain([first], units))
    if step == "measure":
        return measuring.measure_units(workspace, plan, [first, *units])
    if step == "prebuild":
        return measuring.build_share(workspace, plan, first, job)
    return checking.compile_units(workspace, plan, [first, *units])


def main(step: str, run: str, job: str = "all", threads: str = "1") -> None:
    # With one queue each, many contexts start faster. Timing keeps the driver's default.
    if step in ("compile", "check", "findings", "prebuild"):
        os.environ["CUDA_DEVICE_MAX_CONNECTIONS"] = "1"
    workspace, started = Workspace(Path(run)), time.time()
    try:
        request = workspace.read("request")["started"]
        with allow_forks(int(threads)):
            run_job(step, workspace, job)
        if workspace.read("request")["started"] != request:
            raise UsageError("a later run has taken over")
        workspace.write("probed" if step == "probe" else receipt(step, job), [started, time.time()])
    except (UsageError, OSError) as error:
        leave_cause(str(error))
    except Exception as error:
        leave_cause(f"{type(error).__name__}: {error}", traceback.format_exc())
