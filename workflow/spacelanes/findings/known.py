"""Tells by experiment which failures are known bugs.

A failure belongs to a bug when the bug's own kernel fails on the same setup, and the bug's
workaround makes the failing kernel pass. It counts as well if both end with the bug's message,
if the front end emits the bug's faulty code, or if a generated kernel passes once a rewrite has
taken the bug's marks away.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from spacelanes.backends.context import SPIRV, DriverError
from spacelanes.backends.setup import NATIVE, Setup
from spacelanes.execute.outcome import Outcome
from spacelanes.findings.tracing import symptoms
from spacelanes.findings.tracing.bench import Bench
from spacelanes.findings.tracing.trace import Trace
from spacelanes.known.bug import Bug, Component
from spacelanes.known.family import KNOWN
from spacelanes.model.kernel_test import NAME, KernelTest, module_source, named, renamed


class Failure(NamedTuple):
    test: KernelTest
    outcome: Outcome
    promised: bool = True
    text: str = ""  # for the marks, if more than its test's
    rewritten: Sequence[str] = ()  # the texts of its rewrites that passed

    @classmethod
    def of(cls, trace: Trace) -> "Failure":
        subject = trace.subject
        cured = (cure.applied(subject) for cure in trace.cures if cure.replaces)
        test = replace(subject.test(NAME), name=trace.name)
        return cls(test, trace.outcome, True, subject.text, [each.text for each in cured if each])


class Sighting(NamedTuple):
    """A bug on a setup."""

    test: KernelTest
    outcome: Outcome
    workaround: KernelTest | None  # if that was run, and passed


_Inquiry = tuple[Failure, list[Bug]]  # with its suspects


def worked_around(test: KernelTest, bugs: Sequence[Bug]) -> KernelTest | None:
    """Under the name `test`. None if the last one's edits change nothing."""
    test, source = replace(named(test, NAME), source=test.text, prelude=test.prelude and ()), None
    for bug in bugs:
        source = bug.workaround.applied(test.source)
        test = replace(test, source=source or test.source)
    offset = ", ".join(map(str, [*(test.launches[0].global_offset or ()), 0, 0, 0][:3]))
    return replace(test, source=source.replace("GLOBAL_OFFSET", offset)) if source else None


def component_of(bug: Bug, setup: Setup) -> Component | None:
    """SPIR-V goes through the runtime's own compiler too."""
    stages = [setup, *[replace(setup, route=NATIVE)] * (setup.route.makes == SPIRV)]
    return bug.component({each.frontend.compiler(each) for each in stages})


def possible(setup: Setup) -> list[Bug]:
    """Those that are known of a component of the setup, and that it can run."""
    return [
        bug
        for bug in KNOWN.bugs()
        if component_of(bug, setup) and not KNOWN.unsupported(bug.case, setup.traits)
        # A work-item's wrong number would take the others out of bounds.
        if not (setup.route.is_raw and tuple(bug.global_size) != (1,))
    ]


class Matcher:
    """For one setup. `ends` has the known cases that the run has run there."""

    def __init__(self, bench: Bench, setup: Setup, ends: Mapping[str, Outcome]) -> None:
        self._bench, self._setup, self._ends = bench, setup, ends
        self._possible = possible(setup)
        self._sightings: dict[Bug, Sighting | None] = {}

    def sighting(self, bug: Bug) -> Sighting | None:
        """None if the setup does not have it."""
        if bug not in self._sightings:
            self._sightings[bug] = self._sought(bug)
        return self._sightings[bug]

    def suspects(self, source: str) -> list[Bug]:
        """The setup's bugs whose marks are in the source. First those that a switch can confirm."""
        marked = [bug for bug in self._possible if bug.is_marked(source) and self.sighting(bug)]
        return sorted(marked, key=lambda bug: not bug.cured_by)

    def match(self, failures: Iterable[Failure]) -> dict[str, Bug]:
        """By the name of each test that is a known bug's."""
        found: dict[str, Bug] = {}
        left: list[_Inquiry] = []
        for failure in failures:
            own = (each for each in self._possible if each.case.name == failure.test.name)
            if bug := next(filter(self.sighting, own), None):
                found[failure.test.name] = bug
                continue
            bugs = self.suspects(failure.text or failure.test.text)
            if failure.promised:  # a note explains no violation
                bugs = [each for each in bugs if each.kind_under(self._setup.traits) != "note"]
            left.append((failure, bugs))
        self._clear_by_switch(left)
        for failure, bugs in left:
            if bug := next((each for each in bugs if self._is_evident(failure, each)), None):
                found[failure.test.name] = bug

        def unexplained() -> list[_Inquiry]:
            return [(failure, bugs) for failure, bugs in left if failure.test.name not in found]

        most = max((len(bugs) for _, bugs in left), default=0)
        for turn in range(most):
            found |= self._cured((it, bugs[turn : turn + 1]) for it, bugs in unexplained())
        found |= self._cured_by_switch(unexplained())
        for turn in range(1, most):  # a kernel may have several
            found |= self._cured(
                (it, bugs[: turn + 1]) for it, bugs in unexplained() if bugs[turn:]
            )
        return found

    def _clear_by_switch(self, inquiries: Sequence[_Inquiry]) -> None:
        """Drops a suspect where the switch that cures it does not cure the failure."""
        for each in self._setup.experiments():
            asked = [it for it in inquiries if any(bug.cured_by == each.switch for bug in it[1])]
            ends = self._run(each.setup, [failure.test for failure, _ in asked])
            for (_, bugs), end in zip(asked, ends, strict=True):
                if end.status != "pass":
                    bugs[:] = [bug for bug in bugs if bug.cured_by != each.switch]

    def _is_evident(self, failure: Failure, bug: Bug) -> bool:
        """With no further launch."""
        ends = [each.outcome for each in (failure, self.sighting(bug)) if each]
        if all(is_named(bug, end) for end in ends):
            return True
        needs_marks = not all(map(bug.is_marked, failure.rewritten))
        ends_alike = failure.outcome.status in bug.ends
        return ends_alike and (needs_marks or self._emits(failure.test, bug))

    def _emits(self, test: KernelTest, bug: Bug) -> bool:
        if not bug.emits:
            return False
        setup, source = self._setup, module_source([test], self._setup.traits.dialect)
        try:
            listings = setup.frontend.listings(setup, source, test.options)
        except DriverError:
            return False
        return any(re.search(bug.emits, text) for text in listings.values())

    def _sought(self, bug: Bug) -> Sighting | None:
        setup, test = self._setup, bug.test(self._setup.traits)
        is_stored = bool(setup.tool and setup.tool.stored)  # no other kernel can be compiled
        outcome, shown = self._ends.get(test.name), test if is_stored else named(test, NAME)
        if outcome and outcome.status != "wrong":
            outcome = replace(outcome, detail=renamed(outcome.detail, test.kernel, shown.kernel))
        else:  # a cell's row lacks the lanes
            outcome = self._run(setup, [shown])[0]
        if outcome.status not in bug.ends:
            return None
        changed = worked_around(test, [bug])
        assert changed
        (end,) = self._run(setup, [changed])
        if end.failed and not is_named(bug, outcome):
            return None
        return Sighting(shown, outcome, changed if end.status == "pass" else None)

    def _cured(self, inquiries: Iterable[_Inquiry]) -> dict[str, Bug]:
        """With all their workarounds at once. It goes to the last bug that can end as it did."""
        tries = [
            (failure.test.name, alike[-1], changed)
            for failure, bugs in inquiries
            if (alike := _ending_alike(failure, bugs))
            and (changed := worked_around(failure.test, bugs))
        ]
        return self._passing(self._setup, tries)

    def _cured_by_switch(self, inquiries: Sequence[_Inquiry]) -> dict[str, Bug]:
        found: dict[str, Bug] = {}
        for each in self._setup.experiments():
            tries = [
                (failure.test.name, bug, failure.test)
                for failure, bugs in inquiries
                for bug in _ending_alike(failure, bugs)
                if bug.workaround.switch == each.switch and each.reach == "pass"
            ]
            found |= self._passing(each.setup, tries)
        return found

    def _passing(
        self, setup: Setup, tries: Sequence[tuple[str, Bug, KernelTest]]
    ) -> dict[str, Bug]:
        ends = zip(tries, self._run(setup, [test for *_, test in tries]), strict=True)
        return {name: bug for (name, bug, _), end in ends if end.status == "pass"}

    def _run(self, setup: Setup, tests: Sequence[KernelTest]) -> list[Outcome]:
        if len(tests) > 1:
            tests = [named(test, f"k{number}k") for number, test in enumerate(tests)]
        ends = self._bench.screen(setup).screen(tests) if tests else {}
        return [ends[test.name] for test in tests]


def is_named(bug: Bug, end: Outcome) -> bool:
    """Whether a kernel ended with the bug's own message."""
    return bool(bug.says and end.status in bug.ends and re.search(bug.says, symptoms.said(end)))


def _ending_alike(failure: Failure, bugs: Sequence[Bug]) -> list[Bug]:
    return [bug for bug in bugs if failure.outcome.status in bug.ends]


def suspected(setup: Setup, source: str, timeout: float) -> list[Bug]:
    """The bugs that the setup has, and that a user's source may hit, by the look of it."""
    with Bench(timeout) as bench:
        return Matcher(bench, setup, {}).suspects(source)
