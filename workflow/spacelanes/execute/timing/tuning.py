"""Sizes a launch from a small one upward, and searches for its fastest setting."""

import time
from dataclasses import dataclass, replace

from spacelanes.drivers.interface import DriverError
from spacelanes.execute.timing.rig import Rig
from spacelanes.matrix.bandwidth.plan import Plan, Variant, floor_power
from spacelanes.matrix.bandwidth.walk import Walk

LONGEST = 0.06  # seconds that a launch is planned to take at most, which leaves room under 0.1
AIM = {"plain": 0.0015, "tuned": 0.003, "sweep": 0.0015}  # seconds for a walk round a table
_GROWTH = 16
_FIRST_ACCESSES = 1 << 12
_MOST_ITEMS = 1 << 30
_MOST_ROUNDS = 1 << 24
_SEARCH_SECONDS = 0.25
_GAIN = 1.002  # less than this is noise, and the likelier setting stays


@dataclass(frozen=True)
class Setting:
    variant: Variant
    group_size: int
    # A stream's rounds. Round a table: the work-items for each compute unit.
    depth: int


@dataclass(frozen=True)
class Trialled:
    setting: Setting
    walk: Walk
    seconds: float

    @property
    def rate(self) -> float:
        return self.walk.accesses / max(self.seconds, 1e-9)


class Tuner:
    """For `elements` taken `once`, or fewer if that is too slow; or for a table of that many."""

    def __init__(self, rig: Rig, plan: Plan, elements: int, once: bool) -> None:
        self._rig, self._plan, self._elements, self._once = rig, plan, elements, once
        self._variants = [variant for variant in plan.variants if variant.tile <= elements]
        self._limits = {each: rig.group_limit(plan.kernel(each)) for each in self._variants}
        if plan.on_cpu:
            # Alone in its group, a work-item keeps its own vectors: none are made across items.
            self._sizes = [256] if plan.shape == "plain" else [1, 256]
            self._depths = [1024] if once else [64]
        else:
            self._sizes = [256, 128, 512, 1024]
            self._depths = [1, 4, 16, 64] if once else [2048, 1024, 8192]

    def choose(self) -> Walk:
        best = self._grow(Setting(self._variants[0], self._sizes[0], self._depths[0]))
        if self._plan.shape == "plain":
            return best.walk
        axes: list[tuple[str, list[int] | list[Variant]]] = [("variant", self._variants)]
        if self._plan.shape == "tuned":
            axes += [("depth", self._depths), ("group_size", self._sizes), *axes]
        deadline, tried = time.perf_counter() + _SEARCH_SECONDS, {best.walk}
        for axis, values in axes:
            for value in values:
                setting = replace(best.setting, **{axis: value})  # type: ignore[arg-type]
                walk = self._walk(setting, best.walk.accesses)
                if walk and walk not in tried and time.perf_counter() < deadline:
                    tried.add(walk)
                    best = self._better(best, setting, walk)
        return self._grow(best.setting, best).walk

    def _better(self, best: Trialled, setting: Setting, walk: Walk) -> Trialled:
        small = self._walk(setting, walk.accesses // _GROWTH) or walk
        foreseen = walk.accesses / self._try(setting, small, repeats=1).rate
        if foreseen > LONGEST:
            return best
        other = self._try(setting, walk)
        return other if other.rate > _GAIN * best.rate else best

    def _try(self, setting: Setting, walk: Walk, repeats: int = 2) -> Trialled:
        return Trialled(setting, walk, min(self._rig.time(walk, repeats).seconds))

    def _grow(self, setting: Setting, last: Trialled | None = None) -> Trialled:
        if not last:
            walk = self._walk(setting, min(_FIRST_ACCESSES, self._elements))
            if not walk:
                raise DriverError.machine("the device has no room for this kernel's launch")
            last = self._try(setting, walk)
        goal = LONGEST if self._once else AIM[self._plan.shape]
        while True:
            factor = min(_GROWTH, goal / max(last.seconds, 1e-9))
            accesses = int(last.walk.accesses * factor)
            if self._once:
                accesses = min(floor_power(accesses), self._elements)
            walk = self._walk(setting, accesses)
            if not walk or walk.accesses < 1.5 * last.walk.accesses:
                return last
            last = self._try(setting, walk)

    def _walk(self, setting: Setting, accesses: int) -> Walk | None:
        """A walk of about that many accesses, as near the setting as fits."""
        plan, variant = self._plan, setting.variant
        size = min(setting.group_size, floor_power(self._limits[variant]))
        if plan.shares_target:
            size = min(size, plan.target_count // variant.unroll)
        if not variant.looped:
            size = min(max(size, 128), floor_power(self._limits[variant]))
        if self._once:
            accesses = max(accesses, variant.tile)
            size = min(size, accesses // variant.unroll)
            a_round = size * variant.unroll
            rounds = min(setting.depth if variant.looped else 1, accesses // a_round)
            walk = Walk(plan, variant, size, accesses // (a_round * rounds), rounds, accesses, True)
        else:
            walk = self._round_table(variant, size, setting.depth, accesses)
        fits = walk.output_bytes <= self._rig.buffer_bytes and walk.items <= _MOST_ITEMS
        return (
            walk
            if fits
            and (size >= variant.team or not plan.shares_target)
            and (walk.items % variant.team == 0)
            else None
        )

    def _round_table(self, variant: Variant, size: int, depth: int, accesses: int) -> Walk:
        plan, units = self._plan, max(1, self._rig.device.hardware.compute_units)
        walk = Walk(plan, variant, size, 1, 1, self._elements)
        fewest = walk.rounds_of_a_pass if plan.stores and size >= variant.team else 1
        # Few groups at first: a slow device may need long for a single round of many.
        groups = min(
            units * max(1, depth // size),
            max(1, accesses // (size * variant.unroll * fewest)),
            max(1, self._rig.buffer_bytes // walk.output_bytes),
        )
        rounds = min(max(fewest, accesses // (groups * size * variant.unroll)), _MOST_ROUNDS)
        # Odd, or whole passes could shift a digest's bits out.
        return replace(walk, groups=groups, rounds=rounds | 1)
