"""Offers only what cells of the same run showed to work."""

from collections.abc import Iterator, Sequence

from spacelanes.findings.boundary import Boundary
from spacelanes.findings.evidence import Evidence, Failure, Tally, compiler_of
from spacelanes.matrix.spaces import READ_ONLY
from spacelanes.matrix.types import TYPES


def _options(evidence: Evidence, example: Failure, flags: str) -> str:
    lane = next(lane for lane in evidence.lanes.values() if lane.flags.name == flags)
    by_frontend = {"clang": lane.flags.clang, "nvrtc": lane.flags.nvrtc}
    options = by_frontend.get(example.lane.route.frontend, lane.opencl_options)
    return f" (`{' '.join(options)}`)" if options else ""


def _candidates(
    evidence: Evidence, failures: Sequence[Failure], example: Failure, boundary: Boundary
) -> Iterator[tuple[str, Tally]]:
    """The least drastic first."""

    def moved(**change: str) -> Tally:
        return evidence.tally((each.view, each.case._replace(**change)) for each in failures)

    routes = {lane.route.name: lane for lane in evidence.lanes.values()}
    for name, lane in routes.items():
        if lane.route.constants and compiler_of(lane) == example.compiler:
            option = " --constants bank" * (lane.route.constants == "bank")
            own = [failure for failure in failures if failure.compiler == example.compiler]
            advice = f"Lower the PTX with `spacelanes ptx lower{option}`, as on the route `{name}`"
            if example.lane.route.loader == "cuda":
                yield advice, evidence.instead(own, route=name)
    for space in boundary.right_spaces:
        if len(boundary.spaces) < 3 and (
            space not in READ_ONLY or {*boundary.spaces} <= {*READ_ONLY}
        ):
            yield f"Keep the data in `{space}`", moved(space=space)
    for flags in boundary.others_right("flags"):
        advice = f"Build with the flags `{flags}`{_options(evidence, example, flags)}"
        yield advice, evidence.instead(failures, flags=flags)
    if all(name in TYPES for name in boundary.types):
        for width in (8, 4, 2, 1):
            if all(TYPES[name].width > width for name in boundary.types):
                suffix = str(width) * (width > 1)
                narrower = (
                    (each.view, each.case._replace(type=TYPES[each.case.type].scalar + suffix))
                    for each in failures
                )
                advice = f"Use {width}-wide vectors" if width > 1 else "Use scalars"
                yield advice, evidence.tally(narrower)
    for name in boundary.others_right("route"):
        yield f"Take the route `{name}`", evidence.instead(failures, route=name)


def workaround(
    evidence: Evidence, failures: Sequence[Failure], example: Failure, boundary: Boundary
) -> str:
    if example.lane.device.kind == "offline":
        return ""  # nothing ran
    for advice, tally in _candidates(evidence, failures, example, boundary):
        # A few of a raw route's cases have other faults too, which show once it is lowered.
        if tally.all_right or (example.lane.route.is_raw and tally.right > 0.9 * tally.tested):
            return f"{advice}: {tally.right:,} of {tally.tested:,} such cells passed."
    return ""
