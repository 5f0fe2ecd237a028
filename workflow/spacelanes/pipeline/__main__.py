"""Runs one job of the workflow: `python -m spacelanes.pipeline STEP RUN [JOB] [THREADS]`.

Each step imports its own modules only, since imports are a good part of a short job.
"""

import sys
import time
from pathlib import Path

from spacelanes.errors import UsageError
from spacelanes.pipeline.workspace import Workspace
from spacelanes.processes import die_with_parent


def run_job(step: str, workspace: Workspace, job: str, threads: int) -> None:
    if step == "probe":
        from spacelanes.pipeline.probing import probe

        return probe(workspace)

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
    if step == "measure":
        from spacelanes.pipeline.measuring import measure_units

        return measure_units(workspace, plan, units)
    from spacelanes.pipeline.checking import check_units, compile_units

    return (compile_units if step == "compile" else check_units)(workspace, plan, units)


def main(step: str, run: str, job: str = "all", threads: str = "1") -> None:
    die_with_parent()
    workspace, started = Workspace(Path(run)), time.time()
    try:
        run_job(step, workspace, job, int(threads))
        receipt = "probed" if step == "probe" else f"receipts/{step}/{job}"
        workspace.write(receipt, [started, time.time()])
    except (UsageError, OSError) as error:
        sys.exit(f"spacelanes: {step} cannot go on: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(*sys.argv[1:])
