"""Lets a lane's jobs share their units, since what a unit costs depends on the driver."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from spacelanes.pipeline.placement import on_cluster
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace, receipt


def units_for(workspace: Workspace, plan: Plan, step: str, name: str) -> Iterator[Unit]:
    """The job's units that are not done. Ask for the next only once the last is saved.

    On one host, a job that checks cases goes on to those that its fellows have not begun.
    """
    by_key, jobs = {unit.key: unit for unit in plan.units}, workspace.read("jobs")[step]
    own = [by_key[key] for key in jobs[name]["units"]]
    if step != "check" or own[0].kind != "check" or on_cluster(plan):
        yield from (unit for unit in own if not unit.is_done(workspace))
        return

    def spare() -> Iterator[Unit]:
        """The dearest first, of the jobs whose PTX is there."""
        fellows = [
            job["units"]
            for other, job in jobs.items()
            if other != name
            and (first := by_key[job["units"][0]]).lane == own[0].lane
            and first.kind == "check"
            and all(workspace.path(receipt(*at)).exists() for at in job["after"])
        ]
        yield from (by_key[key] for key in chain(*zip_longest(*fellows)) if key)

    let_down = False  # a job that has given up must not spoil its fellows' units
    for unit in chain(own, spare()):
        if let_down and unit not in own:
            return
        if _claim(workspace, unit, name) and not unit.is_done(workspace):
            yield unit
            let_down |= not unit.is_done(workspace)


def _claim(workspace: Workspace, unit: Unit, job: str) -> bool:
    """True for the first job that asks, and for that job's second try."""
    path = workspace.work / "claims" / unit.key
    path.parent.mkdir(exist_ok=True)
    try:
        with path.open("x") as file:
            file.write(job)
    except FileExistsError:
        return path.read_text() in (job, "")  # a unit done twice is better than one left out
    return True
