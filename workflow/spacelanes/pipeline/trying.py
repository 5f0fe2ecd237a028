"""`spacelanes try`: one kernel of the user's on every device, outside the workflow."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from spacelanes.drivers.device import Device
from spacelanes.drivers.lane import Flags, Lane
from spacelanes.errors import UsageError
from spacelanes.execute.probe import Machine
from spacelanes.execute.user import referee
from spacelanes.execute.user.panel import NATIVE, OPTIMISED, UNOPTIMISED, Panel, sharing
from spacelanes.findings.record import Record, record
from spacelanes.findings.user.inquiry import Inquiry, inquire
from spacelanes.findings.user.points import Point
from spacelanes.matrix.user.description import grid
from spacelanes.matrix.user.family import UserFamily
from spacelanes.pipeline.config import Config
from spacelanes.pipeline.survey import require_routes, survey
from spacelanes.runs.format import KERNEL, MACHINE

FLAG_SETS = (OPTIMISED, UNOPTIMISED)


@dataclass
class Tried:
    inquiry: Inquiry
    lanes: list[Lane]  # those asked for, without the witnesses
    refereed: bool
    shared: set[str]
    warnings: list[str]
    reproducers: list[tuple[Path, str, bool]] = field(default_factory=list)


def flag_sets(config: Config) -> list[Flags]:
    return [Flags(name, **config["flag_sets"][name]) for name in FLAG_SETS]


def _native_lanes(config: Config, device: Device) -> dict[str, Lane]:
    return {flags.name: Lane(device, NATIVE, flags) for flags in flag_sets(config)}


def simulator(config: Config) -> dict[str, Lane]:
    """Oclgrind's lanes, if it is installed and wanted."""
    if not (config["oclgrind"] and (library := referee.library())):
        return {}
    with Machine(library) as machine:
        return _native_lanes(config, referee.roomy(machine.devices[0])) if machine.devices else {}


def witnesses(config: Config, lanes: Sequence[Lane]) -> list[Lane]:
    """The CPU devices that are not among the lanes. They vote, and go before any GPU."""
    known = {lane.device.platform for lane in lanes if lane.device.kind == "cpu"}
    with Machine() as machine:
        devices = [d for d in machine.devices if d.kind == "cpu" and d.platform not in known]
    return [lane for device in devices for lane in _native_lanes(config, device).values()]


def records(inquiry: Inquiry, lane: Lane) -> dict[str, Record]:
    """The lane's cells by case. A failure that is not pinned on the driver is only a note."""
    family, found = inquiry.family, {}
    accused = {id(cell) for p in inquiry.points if p.kind == "this driver" for cell in p.cells}
    for cell in (cell for cell in inquiry.cells if cell.lane is lane):
        trial = replace(family.trial(cell.case), promised=id(cell) in accused or lane.route.is_raw)
        found[trial.name] = record(trial, cell.outcome)
    for case in family.cases() if inquiry.halted else ():
        if found.get(case.name, {}).get("status", "pass") in ("pass", "wrong", "not_run"):
            point = inquiry.points[0]
            detail = "\n".join([f"{point.kind}: {point.claim}", *point.evidence])
            found[case.name] = {"case": case.name, "status": "not_run", "code": KERNEL}
            found[case.name]["detail"] = detail
    return found


def try_kernel(family: UserFamily, config: Config, out: Path) -> Tried:
    for case in family.cases():  # mistakes in the files show before any driver starts
        family.listing(case)
    _ = family.fingerprint
    table = config["route_table"]
    routes = [name for name in config["routes"] or table if table[name]["frontend"] != "nvrtc"]
    if not routes:
        raise UsageError(f"route '{config['routes'][0]}' compiles CUDA C++, not OpenCL C")
    with ThreadPoolExecutor() as threads:
        simulating = threads.submit(simulator, config)
        found = survey(config | {"routes": routes}, every_device=True)
    require_routes(found, config | {"routes": routes if config["routes"] else []})
    sites = [site for site in found.sites if not site.device.is_simulator] or found.sites
    lanes = [
        s.lane(config, route, flags) for s in sites for route in s.tools for flags in FLAG_SETS
    ]
    most = max((lane.traits.max_group_size for lane in lanes), default=math.inf)
    if math.prod(group := family.description.local_size) > most:
        raise UsageError(
            f"--local-size {grid(group)} is too large: no device here takes more than "
            f"{most:,} work-items in a group"
        )
    others = [] if any(lane.device.kind == "cpu" for lane in lanes) else witnesses(config, lanes)
    referees = simulating.result()
    with Panel([*lanes, *others], referees, config["timeout"], config["seed"]) as panel:
        inquiry = inquire(family, panel, family.cases(), timed=True)
    keep_to(inquiry, lanes)
    tried = Tried(inquiry, lanes, bool(referees), panel.shared, found.warnings)
    if inquiry.verdict == "this driver":
        _reproduce(tried, config, out)
    return tried


def keep_to(inquiry: Inquiry, lanes: Sequence[Lane]) -> None:
    """Accuses no witness, and lets no lane that was asked for go unheard in silence."""
    asked = {id(lane) for lane in lanes}
    inquiry.points = [
        point
        for point in inquiry.points
        if point.kind != "this driver" or id(point.cells[0].lane) in asked
    ]
    own = [c for c in inquiry.cells if id(c.lane) in asked and not c.lane.route.is_raw]
    unheard = [cell for cell in own if cell.outcome.code in (KERNEL, MACHINE)]
    if not any(cell.results or cell.outcome.code == "offline" for cell in own):
        unheard = [cell for cell in inquiry.cells if id(cell.lane) in asked]
    if unheard and inquiry.verdict == "all agree":
        reasons = list(dict.fromkeys(cell.outcome.detail for cell in unheard))
        claim = "the kernel did not run everywhere that it was asked to"
        remedy = "Remove the cause given above, or choose other --devices or --routes."
        inquiry.points.append(Point("cannot tell", claim, unheard, reasons, remedy))


def _reproduce(tried: Tried, config: Config, out: Path) -> None:
    from spacelanes.findings.grouping import group
    from spacelanes.findings.reproduce import reproduce

    families = {tried.inquiry.family.name: tried.inquiry.family}
    cells = [(lane, list(records(tried.inquiry, lane).values())) for lane in tried.lanes]
    with sharing(tried.lanes):
        for finding in group(cells, families):
            if finding.kind in ("violation", "missing"):
                folder, seed, timeout = out / finding.id, config["seed"], config["timeout"]
                shown = reproduce(
                    finding, cells, families, folder, seed=seed, timeout=timeout, cache=None
                )
                tried.reproducers.append((folder, finding.blame.part, shown))
