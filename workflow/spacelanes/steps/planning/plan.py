"""Plans a run: its cells in chunks, and the chunks that are not yet done in jobs."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from spacelanes.backends.setup import OFFLINE, Setup
from spacelanes.errors import UsageError
from spacelanes.execute.survey import Site, Survey
from spacelanes.files import digest
from spacelanes.model.case import Case
from spacelanes.model.family import Family
from spacelanes.model.selection import matcher
from spacelanes.runs.format import GENERATED_FAMILY, KNOWN_FAMILY, SELECTION, Config
from spacelanes.runs.workspace import Workspace
from spacelanes.steps.planning import campaign, fingerprints
from spacelanes.steps.planning.catalogue import known_families, selected_cases
from spacelanes.steps.planning.chunks import Chunk, Kind

CHUNK_CELLS = 40  # at least, where the family has them: about one module's worth
CHUNK_WORK = 120  # or this much work, in `copy` cases, so that a dear family spreads over the cores


@dataclass
class Plan:
    config: Config
    devices: list[dict[str, Any]]
    warnings: list[str]
    setups: list[Setup] = field(default_factory=list)
    chunks: list[Chunk] = field(default_factory=list)
    skipped: list[Chunk] = field(default_factory=list)
    campaign: str = ""  # the key of its logbook, which the fixed set's traces use too
    reused: int = 0  # cells that an earlier run left

    @classmethod
    def read(cls, workspace: Workspace) -> "Plan":
        stored = workspace.read("plan")
        stored["setups"] = [Setup.from_json(setup) for setup in stored["setups"]]
        for name in ("chunks", "skipped"):
            stored[name] = [Chunk(**chunk) for chunk in stored[name]]
        return cls(**stored)

    def save(self, workspace: Workspace) -> None:
        stored = vars(self) | {"setups": [asdict(setup) for setup in self.setups]}
        for name in ("chunks", "skipped"):
            stored[name] = [vars(chunk) for chunk in stored[name]]
        workspace.write("plan", stored)

    def chunks_of(self, workspace: Workspace, step: str, job: str) -> list[Chunk]:
        by_key = {chunk.key: chunk for chunk in self.chunks}
        return [by_key[key] for key in workspace.read("jobs")[step][job]["chunks"]]

    @property
    def findings_key(self) -> str:
        """A hash of everything that decides the findings."""
        checks = [chunk.key for chunk in self.chunks if chunk.kind == "check"]
        return digest(checks, self.campaign, self.config["explore"], fingerprints.of_findings())

    @property
    def key(self) -> str:
        """A hash of everything that decides what is published."""
        return digest(
            [chunk.key for chunk in self.chunks],
            [chunk.cases for chunk in self.skipped],
            [self.config.get(option) for option in SELECTION],
            [device["unavailable"] for device in self.devices],
            self.warnings,
            self.findings_key,
            fingerprints.of_reporting(),
        )


def make_plan(config: Config, found: Survey) -> Plan:
    plan = Plan(config, [site.description() for site in found.sites], list(found.warnings))
    planner = _Planner(plan)
    for site in found.sites:
        planner.add(site)
    plan.campaign = campaign.key_of(config, plan.setups)
    if not (plan.chunks or plan.skipped or config["explore"]):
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
        self.named = bool(self.config["routes"] or self.config["cases"])
        # Naming both routes and cases lifts a route's own limits.
        self.asked_for_more = bool(self.config["routes"] and self.config["cases"])

    def add(self, site: Site) -> None:
        first = len(self.plan.setups)
        flag_sets = self.config["flags"] or self.preset["flags"]
        for route, flags in itertools.product(site.setups, flag_sets):
            setup = site.setup(self.config, route, flags)
            self.plan.setups.append(setup)
            settings = digest(
                fingerprints.of_setup(setup), self.config["seed"], self.config["timeout"]
            )
            self._add_checks(setup, settings)
            runs = site.device.kind != OFFLINE and not (setup.tool and setup.tool.stored)
            if runs and (self.config["flags"] or flags == flag_sets[0]):
                self._add_timing(setup, settings)
        # The loader probes belong to a run of the whole matrix, not to a hand-picked one.
        whole = not self.config["cases"] and self.config["only"] in (None, "conformance")
        whole &= self.preset["cases"] != [KNOWN_FAMILY]
        uses_jit = any(setup.loader.probed for setup in self.plan.setups[first:])
        if whole and uses_jit:
            key = digest(fingerprints.of_setup(self.plan.setups[first]), fingerprints.of_probes())
            self.plan.chunks.append(Chunk("loader", first, key, []))

    def _add_checks(self, setup: Setup, settings: str) -> None:
        index, only = len(self.plan.setups) - 1, set(map(str.casefold, setup.route.families))
        cases = [Case.parse(name) for name in self.cases.conformance]
        if only and not self.asked_for_more:
            cases = [case for case in cases if case.family.casefold() in only]
        if setup.route.is_raw:  # a work-item's wrong number would take these out of bounds
            cases = [case for case in cases if case.family != GENERATED_FAMILY]
        if (globs := self.preset.get("route_cases", {}).get(setup.route.name)) and not self.named:
            is_among = matcher(globs)
            cases = [case for case in cases if is_among(case.name)]
        spare_display = setup.device.hardware.drives_display and not self.config["over_limit"]
        left_out = {
            case.name
            for case in cases
            if self.is_skipped(case.name)
            or (spare_display and self.families[case.family].is_over_limit(case))
        }
        if left_out:
            self.plan.skipped.append(Chunk("check", index, "", sorted(left_out)))
        wanted = [case for case in cases if case.name not in left_out]
        for family, names in _chunks(wanted, self.families):
            key = digest(settings, self.templates[family], names)
            self.plan.chunks.append(Chunk("check", index, key, names))

    def _add_timing(self, setup: Setup, settings: str) -> None:
        index = len(self.plan.setups) - 1
        globs = ["*"] if self.asked_for_more else setup.route.timed
        is_timed = matcher([] if setup.route.is_raw else globs)
        shapes = [self.preset["shapes"], self.preset["sweep"]]
        parts: list[tuple[Kind, list[str], object]] = [
            ("measure", self.cases.bandwidth, [*shapes, fingerprints.of_timing()]),
            ("latency", self.cases.latency, fingerprints.of_latency()),
        ]
        for kind, cases, how in parts:
            names = list(filter(is_timed, cases))
            if left_out := list(filter(self.is_skipped, names)):
                self.plan.skipped.append(Chunk(kind, index, "", left_out))
            if names := list(itertools.filterfalse(self.is_skipped, names)):
                self.plan.chunks.append(Chunk(kind, index, digest(settings, how, names), names))


def _chunks(
    cases: Sequence[Case], families: Mapping[str, Family]
) -> Iterator[tuple[str, list[str]]]:
    """Each family's cases, cut between spaces."""
    for family, own in itertools.groupby(cases, lambda case: case.family):
        chunk: list[str] = []
        for _, in_space in itertools.groupby(own, lambda case: case.space):
            chunk += [case.name for case in in_space]
            if len(chunk) >= CHUNK_CELLS or len(chunk) * families[family].cost >= CHUNK_WORK:
                yield family, chunk
                chunk = []
        if chunk:
            yield family, chunk
