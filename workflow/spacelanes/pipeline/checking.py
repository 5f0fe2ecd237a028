"""The steps `compile` and `check`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from spacelanes.drivers.interface import DriverError
from spacelanes.drivers.lane import Lane
from spacelanes.execute.bench import Bench
from spacelanes.execute.executor import Executor, build_ahead
from spacelanes.execute.locks import device_lock
from spacelanes.execute.session import Session
from spacelanes.findings.record import record
from spacelanes.matrix.case import Case
from spacelanes.matrix.family import Family
from spacelanes.matrix.trial import Trial, make_trial
from spacelanes.pipeline.breakdown import Watch, breakdown
from spacelanes.pipeline.catalogue import known_families
from spacelanes.pipeline.config import Config
from spacelanes.pipeline.placement import can_compile, place
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.format import MACHINE, USER_FAMILY_PREFIX


def _trials(
    unit: Unit, lane: Lane, families: Mapping[str, Family], seed: int
) -> tuple[list[Trial], dict[str, str]]:
    """The unit's trials, and the reason for each case that is unsupported."""
    trials, unsupported = [], {}
    for case in map(Case.parse, unit.cases):
        family = families[case.family]
        if reason := lane.unsupported or family.unsupported(case, lane.traits):
            unsupported[case.name] = reason
        else:
            trials.append(make_trial(family, case, lane.traits, seed))
    return trials, unsupported


def compile_units(workspace: Workspace, plan: Plan, units: Sequence[Unit]) -> None:
    """Fills the cache of PTX. What does not compile is left for `check` to explain."""
    lane, config = plan.lanes[units[0].lane], plan.config
    if not can_compile(plan, lane):
        return
    families = known_families(config)
    with (
        device_lock(lane.device, alone=False, say=workspace.tell),
        Session(lane, workspace.compiled, context=False) as session,
    ):
        ours = [unit for unit in units if not unit.family.startswith(USER_FAMILY_PREFIX)]
        groups = (_trials(unit, lane, families, config["seed"])[0] for unit in ours)
        build_ahead(session, Bench.precompile, groups, config["timeout"])


def check_units(workspace: Workspace, plan: Plan, lane_index: int, units: Iterable[Unit]) -> None:
    here, config = place(plan, [lane_index])[lane_index], plan.config
    lane, families = here.lane, known_families(config)
    with (
        device_lock(lane.device, alone=False, say=workspace.tell),
        Session(lane, workspace.compiled) as session,
    ):
        executor = Executor(session, config["timeout"])
        watch = Watch(workspace, session, families, config["timeout"])
        if not here.problem:
            watch.try_flags()

        def checked(unit: Unit) -> dict[str, Any]:
            if reason := here.problem or breakdown(workspace, lane):
                return unit.not_run(config, MACHINE, reason)
            if unit.kind == "loader":
                return _probe_loader(unit, lane, config)
            if unit.family.startswith(USER_FAMILY_PREFIX):
                from spacelanes.pipeline.user_units import check_user_unit

                return check_user_unit(workspace, plan, unit, lane.device)
            trials, unsupported = _trials(unit, lane, families, config["seed"])
            outcomes = executor.check(trials)
            watch.see(outcomes.values())
            rows = {trial.name: record(trial, outcomes[trial.name]) for trial in trials}
            for name, reason in unsupported.items():
                rows[name] = {"case": name, "status": "unsupported", "code": "", "detail": reason}
            return {"conformance": [rows[name] for name in unit.cases]}

        for unit in units:
            unit.save(workspace, device=here.device, **checked(unit))


def _probe_loader(unit: Unit, lane: Lane, config: Config) -> dict[str, Any]:
    from spacelanes.execute.loader_probes import probe_loader

    try:
        return {"loader": probe_loader(lane.device)}
    except DriverError as error:
        return unit.not_run(config, MACHINE, f"{lane.device.name}: {error.log or error.code}")
