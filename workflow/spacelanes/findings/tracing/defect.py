"""A defect: the traces that are one, whatever setups they came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from spacelanes.backends.setup import Setup
from spacelanes.execute.outcome import Outcome
from spacelanes.findings.tracing import symptoms
from spacelanes.findings.tracing.bench import Bench
from spacelanes.findings.tracing.trace import Switch, Trace, core, grouped, plainness


@dataclass(eq=False)
class Defect:
    traces: list[Trace]  # its example first
    ends: dict[int, Outcome] = field(default_factory=dict)  # of the example, by setup

    @property
    def example(self) -> Trace:
        return self.traces[0]

    def fails_on(self, setup: int) -> bool:
        end = self.ends.get(setup)
        return bool(end and end.failed and symptoms.message(end) == self.example.message)


def in_loader(setup: Setup, switch: Switch | None) -> bool:
    own = (each.switch for each in setup.loader.experiments(setup))
    return bool(switch and switch.switch in own)


def _may_share(a: Trace, b: Trace, setups: Sequence[Setup]) -> bool:
    """Two compilers that have one fault need two reports."""
    first, second = setups[a.setup], setups[b.setup]
    if first.device.platform != second.device.platform:
        return False
    if first.frontend is second.frontend:
        return True
    apart = [each for each in (a, b) if setups[each.setup].frontend.independent]
    return all(in_loader(setups[each.setup], each.curing("stage")) for each in apart)


def _are_one(a: Defect, b: Defect, setups: Sequence[Setup]) -> bool:
    """Of two setups: each other's cures work, and one's example fails on the other's setup."""
    one, other = a.example, b.example
    return (
        one.setup != other.setup
        and _may_share(one, other, setups)
        and (a.fails_on(other.setup) or b.fails_on(one.setup))
        and any(x.is_same(y) for x in core(a.traces) for y in core(b.traces))
    )


def remoteness(setup: Setup) -> tuple[bool, ...]:
    """A maintainer would rather have it in their own language, under their own driver."""
    own = setup.traits.dialect != "cuda", not setup.is_native, bool(setup.route.constants)
    return setup.flags.name != "default", *own, setup.route.is_raw, bool(setup.loader_tool)


def _preference(trace: Trace, setups: Sequence[Setup]) -> tuple[object, ...]:
    return *remoteness(setups[trace.setup]), *plainness(trace)


def own_defects(traces: Sequence[Trace]) -> list[Defect]:
    """Of each setup by itself."""
    by_setup = groupby(sorted(traces, key=lambda t: (t.setup, t.name)), lambda t: t.setup)
    return [Defect(group) for _, own in by_setup for group in grouped(list(own))]


def ends_on(setup: Setup, defects: Sequence[Defect], timeout: float) -> list[Outcome | None]:
    """How each example ends there. None where the setup cannot run it."""
    moved = [defect.example.subject.moved(setup.traits) for defect in defects]
    with Bench(timeout) as bench:
        return [bench.alone(setup, each) if each else None for each in moved]


def merged(defects: Sequence[Defect], setups: Sequence[Setup]) -> list[Defect]:
    """Needs their `ends`."""
    groups: list[list[Defect]] = []
    for defect in sorted(defects, key=lambda each: _preference(each.example, setups)):
        alike = (g for g in groups if any(_are_one(defect, each, setups) for each in g))
        if group := next(alike, None):
            group.append(defect)
        else:
            groups.append([defect])
    return [Defect([t for each in group for t in each.traces], group[0].ends) for group in groups]
