"""Runs a lead's example again, shrinks it, and experiments on what is left."""

import socket
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import NamedTuple

from spacelanes.backends.setup import Setup
from spacelanes.execute.outcome import Outcome
from spacelanes.findings.attribution import Attribution, attributed, fault, switched
from spacelanes.findings.evidence import Failure
from spacelanes.findings.leads import Lead
from spacelanes.findings.shrinking.search import Failed, one_launch, smallest
from spacelanes.findings.tracing.bench import Bench
from spacelanes.model.case import Case
from spacelanes.model.family import Family
from spacelanes.model.kernel_test import KernelTest, make_test
from spacelanes.processes import forked_map, usable_cores

# Given what is being done, it turns a fault of our own into a warning.
Surviving = Callable[[str], AbstractContextManager[object]]


class Examined(NamedTuple):
    whole: Failed
    small: Failed
    attribution: Attribution


def _is_dear(failure: Failure) -> bool:
    """Whether each try costs a time limit, or a fault and a new context on a GPU."""
    on_gpu = failure.setup.device.kind == "gpu" and not failure.by_frontend
    return failure.status in ("hang", "launch_error") or (failure.status == "crash" and on_gpu)


@dataclass(frozen=True)
class Examiner:
    families: Mapping[str, Family]
    seed: int
    timeout: float
    surviving: Surviving = nullcontext

    def test(self, case: Case, setup: Setup) -> KernelTest:
        return make_test(self.families[case.family], case, setup.traits, self.seed)

    def setup(self, lead: Lead) -> Setup:
        """Of the identical devices on which its example fails, one on this host."""
        identical = [lead.evidence.setups[index] for index in lead.example.setups]
        return next(
            (it for it in identical if it.device.host == socket.gethostname()), identical[0]
        )

    def as_recorded(self, lead: Lead) -> Examined:
        setup, example = self.setup(lead), lead.example
        code, detail = example.record["code"], example.record["detail"]
        outcome = Outcome(example.status, code, detail, varies=example.symptom == "varies")
        whole = Failed(self.test(example.case, setup), outcome)
        return Examined(whole, whole, Attribution(fault(setup, outcome, ())))

    def _examined(self, bench: Bench, lead: Lead) -> Examined | None:
        setup, example = self.setup(lead), lead.example
        if _is_dear(example) or example.record.get("batch"):
            return None
        test, screen = self.test(example.case, setup), bench.screen(setup, patience=None)
        whole = Failed(test, screen.screen([test])[test.name])
        if whole.outcome.status != example.status:
            return None
        is_ours = not (test.may_refuse or example.family.whole_test(example.case, setup.traits))
        # The platform's own PTX has wrong ids there, so a changed kernel could go out of bounds.
        may_stray = setup.route.is_raw and not setup.frontend.independent
        small = smallest(screen, whole) if is_ours and not may_stray else one_launch(whole)
        small = Failed(small.test, replace(small.outcome, varies=example.symptom == "varies"))
        # Any switch may mend an alignment by luck, and none mends a limit or what a library lacks.
        is_told = example.symptom == "misaligned" or test.solo or lead.cause.kind == "incompatible"
        is_told |= lead.cause.kind == "missing" and bool(setup.is_native or setup.frontend.library)
        switches = [] if is_told or may_stray else switched(bench, setup, small.test)
        return Examined(one_launch(whole), small, attributed(bench, setup, *small, switches))

    def _survived(self, bench: Bench, lead: Lead) -> Examined | None:
        with self.surviving(f"shrink {lead.example.case.name}"):
            return self._examined(bench, lead)
        return None

    def examine(self, leads: Sequence[Lead]) -> list[Examined | None]:
        """None for one that cannot well be run again, or then does not fail."""

        def each_of(part: Sequence[int]) -> dict[int, Examined | None]:
            with Bench(self.timeout) as bench:
                return {k: self._survived(bench, leads[k]) for k in part}

        order = sorted(range(len(leads)), key=lambda k: leads[k].example.setups)
        count = min(usable_cores(), len(leads))
        parts = forked_map(each_of, [order[k::count] for k in range(count)])
        found = {k: each for part in parts for k, each in part.items()}
        return [found[k] for k in range(len(leads))]
