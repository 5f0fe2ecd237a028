"""A defect as a finding."""

from collections.abc import Sequence
from pathlib import Path

from spacelanes.backends.setup import Setup
from spacelanes.findings import rules
from spacelanes.findings.attribution import Attribution, attributed, fault
from spacelanes.findings.dossier import Dossier, Workaround
from spacelanes.findings.tracing import symptoms
from spacelanes.findings.tracing.bench import Bench
from spacelanes.findings.tracing.defect import Defect
from spacelanes.findings.tracing.witnesses import Testimony, is_doubtful
from spacelanes.findings.words import names, plural, slug
from spacelanes.model.kernel_test import NAME

_SPELLINGS = 8  # of the other traces, in a report
_DOUBT = (
    "**Another implementation ends alike, and none passes this source.** "
    "The fault may be the kernel's or its reference's"
)


class Account:
    def __init__(
        self, defect: Defect, setups: Sequence[Setup], testimonies: Sequence[Testimony], count: int
    ) -> None:
        self.defect, self._setups, self.testimonies, self.count = defect, setups, testimonies, count
        self.trace = trace = defect.example
        self.setup, self.test = setups[trace.setup], trace.subject.test(NAME)
        first = fault(self.setup, trace.outcome, trace.switches)
        self._attribution = Attribution(first, trace.switches)
        words = trace.subject.essentials[:2]
        if trace.message.startswith("lacks"):
            words = [trace.message]
        # The steps make it unique among the run's findings.
        compiler = self.setup.frontend.compiler(self.setup)
        self.id = slug(compiler, trace.outcome.status * (self.kind != "missing"), *words)

    @property
    def kind(self) -> str:
        if is_doubtful(self.trace.outcome, self.setup.traits.dialect, self.testimonies):
            return "note"
        return "missing" if self._attribution.fault.blame == "library" else "violation"

    def _setups_that(self, fail: bool) -> list[str]:
        ends, device = self.defect.ends, self.setup.device
        found = [k for k in ends if self.defect.fails_on(k)] if fail else []
        found += [trace.setup for trace in self.defect.traces] if fail else []
        found += [] if fail else [k for k, end in ends.items() if end.status == "pass"]
        own = [self._setups[k] for k in sorted(found)]
        return list(
            dict.fromkeys(s.route_and_flags for s in own if s.device.platform == device.platform)
        )

    @property
    def boundary(self) -> str:
        passing = self._setups_that(fail=False)
        return f"fails on {names(self._setups_that(fail=True))}" + (
            f", passes on {names(passing)}" if passing else ""
        )

    @property
    def rule(self) -> str:
        subject = self.trace.subject
        if self.trace.outcome.status != "wrong":
            return rules.MUST_RUN
        return rules.of_sections(
            filter(None, map(subject.rule, subject.essentials)), self.setup.traits
        )

    @property
    def workaround(self) -> Workaround | None:
        trace = self.trace
        if cure := trace.cure or next(iter(trace.cures), None):
            advice = cure.advice[0].lower() + cure.advice[1:]
            cured = cure.applied(trace.subject)
            return Workaround(f"`{cure.construct}`: {advice}", cured.test(NAME) if cured else None)
        switch = trace.curing("pass", "input", "stage")
        return Workaround(f"Use `{switch.switch}`") if switch else None

    def dossier(self) -> Dossier:
        trace, setup = self.trace, self.setup
        said = symptoms.said(trace.outcome).replace("`", "'")
        lines = plural(self.test.source.count("\n"), "line")
        ending = "gives a wrong value" if trace.outcome.mismatch else symptoms.ending(trace.outcome)
        others = dict.fromkeys(each.title for each in self.defect.traces)
        return Dossier(
            self.id,
            self.kind,
            trace.title,
            self._attribution.fault,
            setup,
            self.test,
            trace.outcome,
            trace.case,
            rule=self.rule * (self.kind != "note"),
            workaround=self.workaround,
            cause=self._attribution.cause,
            switches=self._attribution.switches,
            witnesses=[(each.witness, each.outcome.status) for each in self.testimonies],
            boundary=self.boundary,
            summary=f"{trace.subject.origin}, shrunk to {lines}, {ending}"
            + f" (`{said}`)" * bool(said),
            remarks=[_DOUBT] * (self.kind == "note"),
            others=list(others)[1 : 1 + _SPELLINGS],
        )

    def row(self) -> dict[str, object]:
        return self.dossier().row() | {"cells": self.count}

    def write(self, folder: Path, timeout: float) -> bool:
        outcome, switches = self.trace.outcome, self.trace.switches
        with Bench(timeout) as bench:
            self._attribution = attributed(bench, self.setup, self.test, outcome, switches)
        return self.dossier().write(folder, timeout)
