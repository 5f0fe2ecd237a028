"""The step `measure`: times one device, route after route."""

from collections.abc import Sequence

from spacelanes.execute.locks import device_lock
from spacelanes.execute.timing import measure
from spacelanes.matrix.bandwidth import sweep_cases
from spacelanes.matrix.case import Case
from spacelanes.pipeline.breakdown import breakdown
from spacelanes.pipeline.placement import place
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.format import MACHINE


def measure_units(workspace: Workspace, plan: Plan, units: Sequence[Unit]) -> None:
    config = plan.config
    preset = config["presets"][config["preset"]]
    places = place(plan, [unit.lane for unit in units])
    with device_lock(places[units[0].lane].lane.device, alone=True, say=workspace.tell):
        for unit in units:
            here = places[unit.lane]
            if reason := here.problem or breakdown(workspace, here.lane):
                unit.save(workspace, device=here.device, **unit.not_run(config, MACHINE, reason))
                continue
            found = measure(
                here.lane,
                [Case.parse(name) for name in unit.cases],
                shapes=preset["shapes"],
                sweep=[
                    case for case in sweep_cases() if preset["sweep"] and case.name in unit.cases
                ],
                seed=config["seed"],
                timeout=config["timeout"],
                cache=workspace.compiled,
            )
            unit.save(workspace, device=here.device, **vars(found))
