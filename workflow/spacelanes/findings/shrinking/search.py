"""Runs ever smaller versions of a failing test, for as long as they fail in the same way."""

from dataclasses import replace
from typing import NamedTuple

from spacelanes.execute.outcome import Outcome
from spacelanes.execute.screening import Screen
from spacelanes.findings.record import failing_launch
from spacelanes.findings.shrinking import versions
from spacelanes.findings.tracing.symptoms import is_alike
from spacelanes.model.kernel_test import NAME, KernelTest, named

# Of one stage, where each failure takes its batch down: so many of the boldest, and of the safest.
_DEAR_VERSIONS = 5


class Failed(NamedTuple):
    test: KernelTest
    outcome: Outcome


def _first_alike(screen: Screen, failed: Failed, tests: list[KernelTest]) -> Failed | None:
    if not failed.outcome.mismatch:
        tests = tests[:_DEAR_VERSIONS] + tests[_DEAR_VERSIONS:][-_DEAR_VERSIONS:]
    batch = [named(each, f"k{number}k") for number, each in enumerate(tests)]
    ends = screen.screen(batch, lambda _, end: is_alike(failed.outcome, end))
    for test, each in zip(tests, batch, strict=True):
        if (end := ends.get(each.name)) and is_alike(failed.outcome, end):
            return Failed(test, end)
    return None


def one_launch(failed: Failed) -> Failed:
    """Only the launch and the output that are wrong, and the launches that it follows."""
    test, mismatch = failed.test, failed.outcome.mismatch
    if not mismatch:
        return failed
    failing = failing_launch(test, mismatch)
    position = [each is failing for each in test.launches].index(True)
    launches = [*test.launches[: position * failing.follows], failing]
    return Failed(replace(test, launches=launches), failed.outcome)


def smallest(screen: Screen, whole: Failed) -> Failed:
    """For a test from one of our templates. What it gives has failed in a module of its own."""
    test, outcome = one_launch(whole)
    if any(each.follows for each in test.launches):
        return Failed(test, outcome)
    test, history = named(test, NAME), list[Failed]()
    singles = [replace(test, launches=[each]) for each in test.launches]
    if outcome.mismatch:
        launch = versions.checking_only(test.launches[0], outcome.mismatch.output.name)
        history.append(Failed(replace(test, launches=[launch]), outcome))
    elif not singles[1:]:
        history.append(Failed(test, outcome))
    elif single := _first_alike(screen, whole, singles):
        history.append(single)
    for stage in range(len(versions.STAGES) * bool(history)):
        smaller = versions.smaller(stage, history[-1].test, history[-1].outcome.mismatch)
        history += filter(None, [_first_alike(screen, history[-1], smaller)])
    for test, _ in reversed(history):
        if is_alike(outcome, end := screen.screen([test])[NAME]):
            return Failed(test, end)
    return one_launch(whole)
