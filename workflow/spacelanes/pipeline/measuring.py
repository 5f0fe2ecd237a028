"""The steps `prebuild` and `measure`, which times one device, route after route."""

from collections.abc import Sequence
from typing import Any

from spacelanes.execute.locks import device_lock
from spacelanes.execute.timing import measure, prebuild
from spacelanes.matrix.bandwidth import sweep_cases
from spacelanes.matrix.case import Case
from spacelanes.pipeline.breakdown import breakdown
from spacelanes.pipeline.placement import place
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.format import MACHINE


def _request(workspace: Workspace, plan: Plan, unit: Unit) -> dict[str, Any]:
    config = plan.config
    preset = config["presets"][config["preset"]]
    return {
        "cases": [Case.parse(name) for name in unit.cases],
        "shapes": preset["shapes"],
        "sweep": [case for case in sweep_cases() if preset["sweep"] and case.name in unit.cases],
        "seed": config["seed"],
        "timeout": config["timeout"],
        "cache": workspace.compiled,
    }


def build_share(workspace: Workspace, plan: Plan, unit: Unit, job: str) -> None:
    lane, (number, count) = plan.lanes[unit.lane], workspace.read("jobs")["prebuild"][job]["share"]
    with device_lock(lane.device, alone=False, say=workspace.tell):
        request = _request(workspace, plan, unit)
        prebuild(
            lane, **request, builds=workspace.builds(unit.key), share=slice(number, None, count)
        )


def measure_units(workspace: Workspace, plan: Plan, units: Sequence[Unit]) -> None:
    places = place(plan, [unit.lane for unit in units])
    with device_lock(places[units[0].lane].lane.device, alone=True, say=workspace.tell):
        for unit in units:
            here, builds = places[unit.lane], workspace.builds(unit.key)
            if reason := here.problem or breakdown(workspace, here.lane):
                results = unit.not_run(plan.config, MACHINE, reason)
            else:
                request = _request(workspace, plan, unit)
                results = vars(
                    measure(here.lane, **request, builds=builds if builds.exists() else None)
                )
            unit.save(workspace, device=here.device, **results)
