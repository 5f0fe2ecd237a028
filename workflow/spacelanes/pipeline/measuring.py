"""The step `measure`: times one device, route after route."""

from collections.abc import Sequence

from spacelanes.execute.locks import device_lock
from spacelanes.execute.timing import measure
from spacelanes.matrix.bandwidth import sweep_cases
from spacelanes.matrix.case import Case
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace


def measure_units(workspace: Workspace, plan: Plan, units: Sequence[Unit]) -> None:
    config = plan.config
    preset = config["presets"][config["preset"]]
    with device_lock(plan.lanes[units[0].lane].device, alone=True):
        for unit in units:
            found = measure(
                plan.lanes[unit.lane],
                [Case.parse(name) for name in unit.cases],
                shapes=preset["shapes"],
                sweep=[
                    case for case in sweep_cases() if preset["sweep"] and case.name in unit.cases
                ],
                seed=config["seed"],
                timeout=config["timeout"],
                cache=workspace.compiled,
            )
            unit.save(
                workspace, bandwidth=found.bandwidth, sweep=found.sweep, warnings=found.warnings
            )
