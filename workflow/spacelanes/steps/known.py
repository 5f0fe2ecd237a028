"""The known bugs' part of the step `findings`: takes the failures that they explain."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import batched
from pathlib import Path

from spacelanes.backends.setup import Setup
from spacelanes.execute.outcome import Outcome
from spacelanes.findings.dossier import Dossier
from spacelanes.findings.examination import Surviving
from spacelanes.findings.known import Failure, Matcher, Sighting, component_of, possible
from spacelanes.findings.known_dossier import dossier
from spacelanes.findings.tracing.bench import Bench
from spacelanes.findings.tracing.trace import Trace
from spacelanes.known.bug import bug_of
from spacelanes.model.case import Case
from spacelanes.model.family import Family
from spacelanes.model.kernel_test import make_test
from spacelanes.processes import forked_map, usable_cores
from spacelanes.runs.format import (
    FAILURES,
    GENERATED_FAMILY,
    KNOWN_FAMILY,
    USER_FAMILY_PREFIX,
    Config,
)
from spacelanes.steps.planning.chunks import Rows
from spacelanes.steps.tracing import Member

_LEAST_CELLS = {"gpu": 120}  # of a task, which pays for a context. A GPU makes them one at a time

Task = tuple[int, Sequence[str | Trace]]  # a setup, and its cases or shrunk kernels
Match = tuple[Member, Case, Sighting]  # a trace stands as a member under its own name


class KnownBugs:
    def __init__(
        self,
        config: Config,
        setups: Sequence[Setup],
        records: Sequence[Rows],
        families: Mapping[str, Family],
        cache: Path,
    ) -> None:
        self._config, self._setups, self._families, self._cache = config, setups, families, cache
        self._rows = [{row["case"]: row for row in rows} for rows in records]

    def findings(
        self, traced: Mapping[Trace, Sequence[Member]], surviving: Surviving
    ) -> list[Dossier]:
        """`traced` has the example of each defect of generated kernels, with its members."""

        def matched(task: Task) -> list[Match]:
            with surviving(f"match known bugs on the route {self._setups[task[0]].route.name}"):
                return self._matched(task)
            return []

        groups: dict[object, list[Match]] = defaultdict(list)
        for matches in forked_map(matched, self._tasks(list(traced))):
            for match in matches:
                (index, _), case, _ = match
                setup = self._setups[index]
                component = component_of(bug_of(case), setup)
                groups[setup.device.platform, component and component.key, case].append(match)
        stand_for = {(trace.setup, trace.name): members for trace, members in traced.items()}
        return [self._dossier(matches, stand_for) for matches in groups.values()]

    def _tasks(self, traces: Sequence[Trace]) -> list[Task]:
        failed: list[list[str | Trace]] = [
            [
                *(name for name, row in rows.items() if _may_match(row)),
                *(trace for trace in traces if trace.setup == index),
            ]
            for index, rows in enumerate(self._rows)
        ]
        even = sum(map(len, failed)) // (2 * usable_cores())
        tasks = [
            (index, part)
            for index, own in enumerate(failed)
            if own and possible(self._setups[index])
            for part in batched(
                own, max(even, _LEAST_CELLS.get(self._setups[index].device.kind, 12))
            )
        ]
        return sorted(tasks, key=lambda task: -len(task[1]))

    def _matched(self, task: Task) -> list[Match]:
        index, failed = task
        rows = self._rows[index].items()
        ends = {name: _outcome(row) for name, row in rows if name.startswith(f"{KNOWN_FAMILY}/")}
        ends = {name: end for name, end in ends.items() if end.failed or end.status == "pass"}
        with Bench(self._config["timeout"], self._cache) as bench:
            matcher = Matcher(bench, self._setups[index], ends)
            found = matcher.match(self._failure(index, each) for each in failed)
            seen = ((name, bug.case, matcher.sighting(bug)) for name, bug in found.items())
            return [((index, name), case, sighting) for name, case, sighting in seen if sighting]

    def _failure(self, index: int, failed: str | Trace) -> Failure:
        if isinstance(failed, Trace):
            return Failure.of(failed)
        case, row = Case.parse(failed), self._rows[index][failed]
        family, traits = self._families[case.family], self._setups[index].traits
        test = make_test(family, case, traits, self._config["seed"])
        return Failure(test, _outcome(row), promised=row["promised"])

    def _dossier(
        self, matches: Sequence[Match], stand_for: Mapping[Member, Sequence[Member]]
    ) -> Dossier:
        (first, _), case, _ = matches[0]
        members = [each for member, *_ in matches for each in stand_for.get(member, [member])]
        passing = [
            index
            for index, rows in enumerate(self._rows)
            if self._setups[index].device.platform == self._setups[first].device.platform
            and rows.get(case.name, {}).get("status") == "pass"
        ]
        sightings = {index: sighting for (index, _), _, sighting in matches}
        return dossier(bug_of(case), self._setups, sightings, sorted(members), passing)


def _may_match(row: Mapping[str, str]) -> bool:
    """Generated kernels are shrunk first. A user's kernel has its own verdict."""
    is_apart = row["case"].startswith((f"{GENERATED_FAMILY}/", USER_FAMILY_PREFIX))
    return row["status"] in FAILURES and not (is_apart or row.get("batch"))


def _outcome(row: Mapping[str, str]) -> Outcome:
    return Outcome(row["status"], row["code"], row["detail"])
