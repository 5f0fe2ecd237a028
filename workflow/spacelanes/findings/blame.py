"""Finds the part at fault from the routes that agree and disagree."""

from collections.abc import Sequence
from typing import NamedTuple

from spacelanes.drivers.lane import Lane
from spacelanes.findings.causes import Cause
from spacelanes.findings.evidence import Evidence, Failure, compiler_of
from spacelanes.findings.words import names


class Blame(NamedTuple):
    part: str  # front end, library, rewrite, loader, driver or undetermined
    reason: str


def _parts(lane: Lane) -> set[tuple[str, str]]:
    """What a kernel goes through on a route."""
    parts = {("front end", compiler_of(lane)), ("loader", lane.route.loader)}
    if lane.route.constants:
        parts |= {("rewrite", ""), ("rewrite", lane.route.constants)}
    return parts


def _said_so_itself(cause: Cause, failures: Sequence[Failure]) -> Blame | None:
    if cause.kind == "missing":
        return Blame("library", "The front end accepts the built-in, and its library lacks it.")
    codes = {failure.record["code"] for failure in failures}
    if codes <= {"lowering", "layout"}:
        return Blame("rewrite", "The lowering itself refuses the kernel.")
    if all(code.startswith("clang") or "NVRTC" in code for code in codes):
        return Blame("front end", "It fails before any PTX is made.")
    if cause.mark == "device":
        return Blame("undetermined", "Twin devices under the same driver pass.")
    return None


def blame(evidence: Evidence, cause: Cause, failures: Sequence[Failure]) -> Blame:
    if found := _said_so_itself(cause, failures):
        return found
    failing = {failure.view.route: failure.lane for failure in failures}
    # A route clears its parts if it passes most of these cases: the rest have other faults.
    passing = {
        route: lane
        for route, lane in {lane.route.name: lane for lane in evidence.lanes.values()}.items()
        if route not in failing
        and 2 * (tally := evidence.instead(failures, route=route)).right > tally.tested
    }
    seen = f"It fails on {names(failing)}"
    seen += f", and passes on {names(passing)}." if passing else ". No other route passes it."
    compilers = {compiler_of(lane) for lane in failing.values()}

    if cause.kind == "incompatible":
        if any(compiler_of(lane) in compilers for lane in passing.values()):
            return Blame("loader", f"{seen} The CUDA JIT does not take OpenCL's PTX as it is.")
        return Blame("undetermined", seen)

    suspects = set.intersection(*map(_parts, failing.values()))
    suspects -= {part for lane in passing.values() for part in _parts(lane)}
    kinds = {kind for kind, _ in suspects}
    # With no route to compare, the back end that all routes share is as likely as any part.
    if len(kinds) == 1 and passing:
        (part,) = kinds
        caveat = " All routes share NVIDIA's assembler, which may yet mishandle this PTX alone."
        return Blame(part, seen + caveat * (part == "front end"))
    all_the_drivers = all(
        lane.route.frontend in ("platform", "nvcl") for lane in failing.values()
    ) and not all(lane.route.constants for lane in failing.values())
    offline = failures[0].lane.device.kind == "offline"
    if not offline and "rewrite" not in kinds and (all_the_drivers or len(compilers) > 1):
        return Blame("driver", seen)
    return Blame("undetermined", seen)
