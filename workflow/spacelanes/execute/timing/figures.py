"""The child's half of timing: from a loaded plan to its figures."""

import math
from dataclasses import asdict, dataclass
from functools import cache, partial

from spacelanes.execute.bench import Bench
from spacelanes.execute.timing import capacity
from spacelanes.execute.timing.evidence import evidence
from spacelanes.execute.timing.rig import Rig
from spacelanes.execute.timing.sampling import PRECISION, sample
from spacelanes.execute.timing.tuning import Tuner
from spacelanes.matrix.bandwidth.expected import sieved
from spacelanes.matrix.bandwidth.plan import KIB, Plan, floor_power
from spacelanes.matrix.bandwidth.walk import Walk

Row = dict[str, object]

_SAMPLING_SECONDS = {"plain": 0.15, "tuned": 0.2, "sweep": 0.04}
_PLAIN_BYTES = capacity.GIB
_PLAIN_ITEMS = 1 << 28
_ALWAYS_ONCE = 512 * capacity.MIB

rig_of = cache(Rig)  # one a process: filling its buffers is the cost


@dataclass(frozen=True)
class Scale:
    threshold: int | None  # the least working set that is DRAM
    buffer_bytes: int | None = None  # in place of the usual size


def figures(bench: Bench, plan: Plan, scale: Scale) -> list[Row]:
    """One row, or a sweep's one for each working set. A wrong one is the last."""
    rig = rig_of(bench, plan.seed, scale.buffer_bytes)
    if plan.shape == "sweep":
        return _sweep(rig, plan, scale)
    if plan.streams:
        elements = _stream_bytes(rig, plan, scale) // plan.type.size
    else:
        elements = plan.table_count if plan.loads else plan.target_count
    return [_figure(rig, Tuner(rig, plan, elements, plan.streams).choose(), scale)]


def _stream_bytes(rig: Rig, plan: Plan, scale: Scale) -> int:
    if plan.shape != "plain" or not scale.threshold or scale.buffer_bytes:
        return rig.buffer_bytes
    # There are many plain figures, and most are far from the limit: a shorter launch will do.
    enough = min(_PLAIN_BYTES, _PLAIN_ITEMS * plan.type.size)
    return min(rig.buffer_bytes, max(enough, floor_power(2 * scale.threshold - 1)))


def _sweep(rig: Rig, plan: Plan, scale: Scale) -> list[Row]:
    largest = rig.buffer_bytes if plan.streams else plan.table_count * plan.type.size
    rows: list[Row] = []
    nbytes, once = min(KIB, largest), False
    while nbytes <= min(largest, rig.buffer_bytes):
        elements = nbytes // plan.type.size
        walk = Tuner(rig, plan, elements, once).choose()
        if plan.streams and not once and walk.accesses < 2 * elements:
            once = True  # a single pass is long enough to time
            continue
        if walk.elements < elements:  # a pass would take too long
            break
        rows.append(_figure(rig, walk, scale))
        if rows[-1]["status"] == "wrong":
            break
        nbytes *= 2
        once |= plan.streams and nbytes >= min(scale.threshold or _ALWAYS_ONCE, _ALWAYS_ONCE)
    return rows


def _figure(rig: Rig, walk: Walk, scale: Scale) -> Row:
    plan, walk = walk.plan, sieved(walk)
    rig.poison(walk)
    samples = sample(partial(rig.time, walk), _SAMPLING_SECONDS[plan.shape])
    reading = rig.monitor.read()
    level = capacity.level(plan, walk.working_set, scale.threshold)
    ceiling = capacity.ceiling(rig.device, rig.monitor.top_core_mhz, plan, level)
    row: Row = {
        "level": level,
        "bytes": walk.moved_bytes,
        "ceiling_gb_per_s": ceiling,
        "working_set": walk.working_set,
        "group_size": walk.group_size,
        "groups": walk.groups,
        "unroll": walk.variant.unroll,
        **asdict(reading),
        **_evidence(rig.bench, walk),
    }
    if fault := fault_of(rig, walk):
        rig.fill_source()  # a wrong kernel may have written to it
        return row | {"status": "wrong", "detail": fault}
    if samples.doubt:
        return row | {"status": "implausible", "code": "clock", "detail": samples.doubt}
    rate = walk.moved_bytes / samples.median / 1e9
    if ceiling and rate > ceiling:
        detail = f"{rate:,.0f} GB/s is above the ceiling of {ceiling:,.0f}"
        return row | {"status": "implausible", "code": "ceiling", "detail": detail}
    notes = {
        f"loaded as {plan.type}, stored as {plan.piece}": walk.variant.repacked,
        f"not known to ±{PRECISION:.0%} when time ran out": not samples.converged,
    }
    return row | {
        "status": "pass",
        "gb_per_s": float(f"{rate:.6g}"),
        "spread": math.ceil(samples.spread * 1e6) / 1e6,
        "samples": samples.count,
        "converged": samples.converged,
        "detail": "; ".join(note for note, applies in notes.items() if applies),
    }


def fault_of(rig: Rig, walk: Walk) -> str | None:
    """In the output of the launches just timed, or of their audit."""
    if (fault := rig.fault(walk)) or not (audit := walk.audited()):
        return fault
    rig.poison(audit)
    rig.time(audit, 1)
    return rig.fault(audit)


def _evidence(bench: Bench, walk: Walk) -> Row:
    assert bench.module
    text = bench.module.ptx() if bench.lane.route.frontend == "platform" else bench.code
    if not text:
        return {}
    return evidence(text, bench.module.log, walk.plan.kernel(walk.variant), walk.plan.case.space)
