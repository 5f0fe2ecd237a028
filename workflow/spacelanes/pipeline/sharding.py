"""Packs units into jobs: few, since each pays for an interpreter and a context, and even."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from spacelanes.drivers.frontends import frontend_key
from spacelanes.matrix.case import Case
from spacelanes.matrix.family import Family
from spacelanes.pipeline.catalogue import known_families
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.units import Unit

# A job's work, in `copy` cases: enough to be worth its start, yet short enough to spread well.
LEAST_WORK, MOST_WORK = 50, 3500
QUEUED_WORK = 10_000  # on a cluster, where each job may wait in a queue
TABLE_WORK = 4  # more for a constant table, since few of them may share a module
BUILT_AHEAD = 25  # timed cases for each job that builds them

# By rule, then by name: the job's units, the jobs that it waits for, its device's kind and its
# priority. A job of `prebuild` also has its share: which of how many it is.
Jobs = dict[str, dict[str, dict[str, Any]]]


def make_jobs(plan: Plan, pending: Sequence[Unit], cores: int | None) -> Jobs:
    """`cores` is None on a cluster."""
    families = known_families(plan.config)
    checks = [unit for unit in pending if unit.kind == "check"]
    costs = {unit.key: _cost(unit, plan, families) for unit in checks}

    # Routes that share a front end share their shards, so that each source is compiled once.
    shared: dict[str, dict[tuple[str, ...], list[Unit]]] = defaultdict(lambda: defaultdict(list))
    keys = [frontend_key(lane) for lane in plan.lanes]
    for unit in checks:
        shared[keys[unit.lane]][tuple(unit.cases)].append(unit)

    jobs: Jobs = {"compile": {}, "check": {}, "prebuild": {}, "measure": {}}
    for by_cases in shared.values():
        twins = list(by_cases.values())
        each = [costs[units[0].key] for units in twins]
        work = min(max(sum(each) / cores, LEAST_WORK), MOST_WORK) if cores else QUEUED_WORK
        for number, shard in enumerate(_pack(twins, each, work)):
            _add_shard(jobs, plan, shard, number)
    for unit in pending:
        if unit.kind == "loader":
            _add(jobs, "check", f"{plan.lanes[unit.lane].device.device_id}-loader", plan, unit)
        elif unit.kind == "measure":
            _add_timing(jobs, plan, unit, cores or 1)
    _prioritise(jobs, defaultdict(lambda: LEAST_WORK, costs))
    return jobs


def _add_timing(jobs: Jobs, plan: Plan, unit: Unit, cores: int) -> None:
    """One process times a device. Where the driver can keep builds, several make them first."""
    device = plan.lanes[unit.lane].device
    after = _add(jobs, "measure", device.device_id, plan, unit)["after"]
    count = min(cores, math.ceil(len(unit.cases) / BUILT_AHEAD))
    for number in range(count if device.arch and count > 1 else 0):
        after.append(["prebuild", name := f"{device.device_id}-{len(jobs['prebuild'])}"])
        _add(jobs, "prebuild", name, plan, unit)["share"] = [number, count]


def _prioritise(jobs: Jobs, costs: Mapping[str, float]) -> None:
    """First the jobs that hold up the most work, so that no core idles at the end."""
    for job in (job for named in jobs.values() for job in named.values()):
        own = round(sum(costs[key] for key in job["units"]))
        for each in (job, *(jobs[rule][name] for rule, name in job["after"])):
            each["priority"] += own


def _add_shard(jobs: Jobs, plan: Plan, shard: Sequence[Sequence[Unit]], number: int) -> None:
    def check_job(unit: Unit) -> str:
        lane = plan.lanes[unit.lane]
        name = f"{lane.device.device_id}-{lane.route.name}-{lane.flags.name}"
        return name if lane.route.families else f"{name}-{number}"  # a few families make one job

    compile_job = f"{plan.lanes[shard[0][0].lane].route.frontend}-{len(jobs['compile'])}"
    for twins in shard:
        native = [unit for unit in twins if plan.lanes[unit.lane].route.frontend == "platform"]
        if not native:
            _add(jobs, "compile", compile_job, plan, twins[0])
        # Where NVIDIA's OpenCL checks the same cases, it leaves their PTX in the cache.
        maker = ["check", check_job(native[0])] if native else ["compile", compile_job]
        for unit in twins:
            after = _add(jobs, "check", check_job(unit), plan, unit)["after"]
            if unit not in native and maker not in after:
                after.append(maker)


def _add(jobs: Jobs, rule: str, name: str, plan: Plan, unit: Unit) -> dict[str, Any]:
    lane = plan.lanes[unit.lane]
    kind = "offline" if rule == "compile" and lane.tool else lane.device.kind
    job = jobs[rule].setdefault(name, {"units": [], "after": [], "kind": kind, "priority": 0})
    job["units"].append(unit.key)
    return job


def _cost(unit: Unit, plan: Plan, families: Mapping[str, Family]) -> float:
    lane, cases = plan.lanes[unit.lane], [Case.parse(name) for name in unit.cases]
    family = families[cases[0].family]
    if lane.unsupported:
        return 0
    supported = [case for case in cases if not family.unsupported(case, lane.traits)]
    return sum(family.cost + TABLE_WORK * (case.space == "constant_table") for case in supported)


def _pack(items: Sequence[list[Unit]], costs: Sequence[float], work: float) -> list[list[Any]]:
    """The dearest item first, each into the lightest bin."""
    count = max(1, min(len(items), math.ceil(sum(costs) / work - 1e-9)))
    bins: list[list[Any]] = [[] for _ in range(count)]
    loads = [0.0] * count
    for cost, item in sorted(zip(costs, items, strict=True), key=lambda pair: -pair[0]):
        lightest = loads.index(min(loads))
        bins[lightest].append(item)
        loads[lightest] += cost
    return [each for each in bins if each]
