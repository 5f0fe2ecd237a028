"""Where a job's lanes really run.

On one host that is where they were planned. On a cluster the plan names a model and a driver,
and each job must find them again in whatever the scheduler gave it.
"""

import socket
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from spacelanes.drivers.device import Device
from spacelanes.drivers.lane import Lane
from spacelanes.errors import UsageError
from spacelanes.execute import routes
from spacelanes.pipeline.config import Config
from spacelanes.pipeline.plan import Plan, make_plan
from spacelanes.pipeline.survey import Site, Survey, survey


@dataclass(frozen=True)
class Placement:
    lane: Lane
    device: dict[str, Any] | None = None  # on a cluster, its entry in run.json
    problem: str = ""  # why the lane must not run here


def plan_for_cluster(config: Config, found: Survey) -> Plan:
    """One pool for each model. Its work is kept under keys that name no host and no card."""
    sites = list({_model(site.device): site for site in found.sites}.values())
    pools = [
        replace(site.device, host="", uuid="", pci="", device_id=_pool(site.device, number))
        for number, site in enumerate(sites)
    ]
    unplaced = [replace(site, device=pool) for site, pool in zip(sites, pools, strict=True)]
    plan = make_plan(config, replace(found, sites=unplaced))
    plan.devices = [
        site.description() | {"pool": pool.device_id}
        for site, pool in zip(sites, pools, strict=True)
    ]
    return plan


def _pool(device: Device, number: int) -> str:
    return f"gpu{number}" if device.kind == "gpu" else device.device_id


def _model(device: Device) -> tuple[str, ...]:
    return device.name, device.platform, device.driver, device.identity


def on_cluster(plan: Plan) -> bool:
    return "pool" in plan.devices[0]


def place(plan: Plan, indices: Iterable[int]) -> dict[int, Placement]:
    """By lane's index. On a cluster this probes the node."""
    lanes = {index: plan.lanes[index] for index in indices}
    if not (lanes and on_cluster(plan)):
        return {index: Placement(lane) for index, lane in lanes.items()}
    try:
        names = sorted({lane.route.name for lane in lanes.values()})
        sites = survey(plan.config | {"routes": names}).sites
    except UsageError as error:
        return {i: Placement(lane, _no_device(lane), str(error)) for i, lane in lanes.items()}
    return {index: _placed(plan, lane, sites) for index, lane in lanes.items()}


def _placed(plan: Plan, lane: Lane, sites: list[Site]) -> Placement:
    planned, name = lane.device, lane.route.name
    site = next((each for each in sites if _model(each.device) == _model(planned)), sites[0])
    found, problem = site.device, ""
    pool = next(each for each in plan.devices if each["pool"] == planned.device_id)
    entry = site.description() | {key: pool[key] for key in ("pool", "routes", "unavailable")}
    if _model(found) != _model(planned):
        problem = f"{found.host} has {_told(found)}, but the run was planned for {_told(planned)}"
    elif name in site.unavailable:
        problem = f"on {found.host}, {site.unavailable[name]}"
    elif (tool := site.tools[name]) and lane.tool and tool.identity != lane.tool.identity:
        problem = f"{found.host} has another build of {lane.route.frontend} than was planned"
    return Placement(replace(lane, device=found), entry, problem)


def _told(device: Device) -> str:
    return f"{device.name} (driver {device.driver}, identity {device.identity})"


def _no_device(lane: Lane) -> dict[str, Any]:
    return dict.fromkeys(("platform", "driver", "uuid", "pci", "identity"), "") | {
        "host": socket.gethostname(),
        "device_id": "none",
        "name": "no usable device",
        "kind": "other",
        "pool": lane.device.device_id,
    }


def can_compile(plan: Plan, lane: Lane) -> bool:
    """On a cluster, only a node with the very front end that was planned may fill the cache."""
    if not on_cluster(plan):
        return True
    if not lane.tool:  # NVIDIA's OpenCL, which a node without a GPU lacks
        return False
    tool = routes.available([lane.route], lane.device)[0].get(lane.route.name)
    return bool(tool and (tool.identity, [*tool.paths]) == (lane.tool.identity, [*lane.tool.paths]))
