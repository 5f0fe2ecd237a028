"""Runs one job of the workflow: `python -m spacelanes.pipeline STEP RUN [JOB] [THREADS]`.

Each step imports its own modules only, since imports are a good part of a short job.
"""

import os
import signal
import sys
import time
import traceback
from pathlib import Path

from spacelanes.errors import UsageError
from spacelanes.pipeline.failures import leave_cause
from spacelanes.pipeline.workspace import Workspace
from spacelanes.processes import die_with_parent


def run_job(step: str, workspace: Workspace, job: str, threads: int) -> None:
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
    return _run_planned(step, workspace, job, threads)


def _run_planned(step: str, workspace: Workspace, job: str, threads: int) -> None:
    from spacelanes.pipeline.plan import Plan

    plan = Plan.read(workspace)
    if step == "findings":
        from spacelanes.pipeline.explaining import explain

        return explain(workspace, plan, threads)
    if step == "publish":
        from spacelanes.pipeline.publishing import publish_plan

        return publish_plan(workspace, plan)

    by_key = {unit.key: unit for unit in plan.units}
    units = [by_key[key] for key in workspace.read("jobs")[step][job]["units"]]
    if not (units := [unit for unit in units if not unit.is_done(workspace)]):  # on a second try
        return None
    if step == "measure":
        from spacelanes.pipeline.measuring import measure_units

        return measure_units(workspace, plan, units)
    from spacelanes.pipeline.checking import check_units, compile_units

    return (compile_units if step == "compile" else check_units)(workspace, plan, units)


def main(step: str, run: str, job: str = "all", threads: str = "1") -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # nothing needs tidying: workers end with it
    die_with_parent()
    if os.getppid() != int(os.environ.pop("SPACELANES_PARENT", os.getppid())):
        sys.exit("Snakemake ended while this job started")
    workspace, started = Workspace(Path(run)), time.time()
    try:
        request = workspace.read("request")["started"]
        run_job(step, workspace, job, int(threads))
        if workspace.read("request")["started"] != request:
            raise UsageError("a later run has taken over")
        receipt = "probed" if step == "probe" else f"receipts/{step}/{job}"
        workspace.write(receipt, [started, time.time()])
    except (UsageError, OSError) as error:
        leave_cause(str(error))
    except Exception as error:
        leave_cause(f"{type(error).__name__}: {error}", traceback.format_exc())


if __name__ == "__main__":
    main(*sys.argv[1:])
