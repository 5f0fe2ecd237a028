"""Plans a run: its cells in units, and the units that are not yet done in jobs."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from spacelanes.drivers.lane import Lane
from spacelanes.errors import UsageError
from spacelanes.files import digest
from spacelanes.matrix.case import Case
from spacelanes.matrix.family import Family
from spacelanes.matrix.selection import matcher
from spacelanes.pipeline import fingerprints
from spacelanes.pipeline.catalogue import known_families, selected_cases
from spacelanes.pipeline.config import Config
from spacelanes.pipeline.survey import Site, Survey
from spacelanes.pipeline.units import Unit
from spacelanes.pipeline.workspace import Workspace
from spacelanes.runs.format import SELECTION

UNIT_CELLS = 40  # at least, where the family has them: about one module's worth
UNIT_WORK = 120  # or this much work, in `copy` cases, so that a dear family spreads over the cores


@dataclass
class Plan:
    config: Config
    devices: list[dict[str, Any]]
    warnings: list[str]
    lanes: list[Lane] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    skipped: list[Unit] = field(default_factory=list)

    @classmethod
    def read(cls, workspace: Workspace) -> "Plan":
        stored = workspace.read("plan")
        stored["lanes"] = [Lane.from_json(lane) for lane in stored["lanes"]]
        for name in ("units", "skipped"):
            stored[name] = [Unit(**unit) for unit in stored[name]]
        return cls(**stored)

    def save(self, workspace: Workspace) -> None:
        stored = vars(self) | {"lanes": [asdict(lane) for lane in self.lanes]}
        for name in ("units", "skipped"):
            stored[name] = [vars(unit) for unit in stored[name]]
        workspace.write("plan", stored)

    @property
    def key(self) -> str:
        """A hash of everything that decides what is published."""
        return digest(
            [unit.key for unit in self.units],
            [unit.cases for unit in self.skipped],
            [self.config.get(option) for option in SELECTION],
            [device["unavailable"] for device in self.devices],
            self.warnings,
            fingerprints.of_reporting(),
        )


def make_plan(config: Config, found: Survey) -> Plan:
    plan = Plan(config, [site.description() for site in found.sites], list(found.warnings))
    planner = _Planner(plan)
    for site in found.sites:
        planner.add(site)
    if not (plan.units or plan.skipped):
        raise UsageError("none of the selected cases applies to the selected routes and devices")
    return plan


class _Planner:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.config = plan, plan.config
        self.preset = self.config["presets"][self.config["preset"]]
        self.cases = selected_cases(self.config)
        self.families = known_families(self.config)
        self.templates = {
            name: fingerprints.of_family(family, self.config["oclgrind"])
            for name, family in self.families.items()
        }
        self.is_skipped = matcher(self.config["skip"])
        # Naming both routes and cases lifts a route's own limits.
        self.asked_for_more = bool(self.config["routes"] and self.config["cases"])

    def add(self, site: Site) -> None:
        first = len(self.plan.lanes)
        flag_sets = self.config["flags"] or self.preset["flags"]
        for route, flags in itertools.product(site.tools, flag_sets):
            lane = site.lane(self.config, route, flags)
            self.plan.lanes.append(lane)
            settings = digest(
                fingerprints.of_lane(lane), self.config["seed"], self.config["timeout"]
            )
            self._add_checks(lane, settings)
            if site.device.kind != "offline" and (self.config["flags"] or flags == flag_sets[0]):
                self._add_timing(lane, settings)
        # The loader probes belong to a run of the whole matrix, not to a hand-picked one.
        whole = not self.config["cases"] and self.config["only"] != "bandwidth"
        uses_jit = any(lane.route.loader == "cuda" for lane in self.plan.lanes[first:])
        if whole and uses_jit and site.device.cuda_ordinal is not None:
            key = digest(fingerprints.of_lane(self.plan.lanes[first]), fingerprints.of_timing())
            self.plan.units.append(Unit("loader", first, key, []))

    def _add_checks(self, lane: Lane, settings: str) -> None:
        index, only = len(self.plan.lanes) - 1, set(map(str.casefold, lane.route.families))
        cases = [Case.parse(name) for name in self.cases.conformance]
        if only and not self.asked_for_more:
            cases = [case for case in cases if case.family.casefold() in only]
        spare_display = lane.device.hardware.drives_display and not self.config["over_limit"]
        left_out = {
            case.name
            for case in cases
            if self.is_skipped(case.name)
            or (spare_display and self.families[case.family].is_over_limit(case))
        }
        if left_out:
            self.plan.skipped.append(Unit("check", index, "", sorted(left_out)))
        wanted = [case for case in cases if case.name not in left_out]
        for family, names in _chunks(wanted, self.families):
            key = digest(settings, self.templates[family], names)
            self.plan.units.append(Unit("check", index, key, names))

    def _add_timing(self, lane: Lane, settings: str) -> None:
        index = len(self.plan.lanes) - 1
        is_timed = matcher(["*"] if self.asked_for_more else lane.route.timed)
        names = [] if lane.route.is_raw else list(filter(is_timed, self.cases.bandwidth))
        if left_out := list(filter(self.is_skipped, names)):
            self.plan.skipped.append(Unit("measure", index, "", left_out))
        if names := list(itertools.filterfalse(self.is_skipped, names)):
            how = [self.preset["shapes"], self.preset["sweep"], fingerprints.of_timing()]
            self.plan.units.append(Unit("measure", index, digest(settings, how, names), names))


def _chunks(
    cases: Sequence[Case], families: Mapping[str, Family]
) -> Iterator[tuple[str, list[str]]]:
    """Each family's cases, cut between spaces."""
    for family, own in itertools.groupby(cases, lambda case: case.family):
        chunk: list[str] = []
        for _, in_space in itertools.groupby(own, lambda case: case.space):
            chunk += [case.name for case in in_space]
            if len(chunk) >= UNIT_CELLS or len(chunk) * families[family].cost >= UNIT_WORK:
                yield family, chunk
                chunk = []
        if chunk:
            yield family, chunk
