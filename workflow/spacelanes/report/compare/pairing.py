"""Which device of the old run is which of the new one."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from spacelanes.runs.store import Run
from spacelanes.runs.text import natural_order

Device = dict[str, Any]

# What a device keeps through an upgrade, the most telling first. Each rule pairs what the rules
# before it left over. A GPU under another vendor's platform is another device, so its UUID or
# address alone comes late.
_RULES = (
    ("platform", "uuid"),
    ("platform", "pci"),
    ("platform", "name", "device_id"),
    ("platform", "name"),
    ("platform", "device_id"),
    ("uuid",),
    ("pci",),
    ("device_id",),
    ("platform",),
    ("name",),
)


@dataclass(frozen=True)
class Pair:
    """One device as each run saw it. A side is empty where that run does not have it."""

    old: Device
    new: Device
    label: str
    host_found: bool  # in the new run

    @property
    def device(self) -> Device:
        return self.new or self.old


def pair_devices(old: Run, new: Run) -> list[Pair]:
    old_hosts, new_hosts = _by_host(old), _by_host(new)
    renamed = _pair_hosts(old, new)
    matches = []
    for host, devices in old_hosts.items():
        matches += _match(devices, new_hosts.pop(renamed[host]) if host in renamed else [])
    several_hosts = len(old_hosts) + len(new_hosts) > 1
    matches += [({}, device) for devices in new_hosts.values() for device in devices]

    def label(device: Device) -> str:
        return f"{device['host']}:" * several_hosts + str(device["device_id"])

    # Once a GPU has gone, its neighbour may have taken its id.
    taken = {label(after) for _, after in matches if after}
    pairs = []
    for before, after in matches:
        name = label(after or before)
        name = f"old-{name}" if not after and name in taken else name
        pairs.append(Pair(before, after, name, bool(after) or before["host"] in renamed))
    return pairs


def _by_host(run: Run) -> dict[str, list[Device]]:
    hosts = defaultdict(list)
    for device in run.info["devices"]:
        hosts[device["host"]].append(device)
    return dict(hosts)


def _pair_hosts(old: Run, new: Run) -> dict[str, str]:
    """By name; in order where names mean nothing, as with CI runners and public copies."""
    before, after = (sorted(_by_host(run), key=natural_order) for run in (old, new))
    shared = set(before) & set(after)
    chosen = all(
        run.info["options"].get("nodes") and not run.info.get("public") for run in (old, new)
    )
    if shared or (chosen and len(before) + len(after) > 2):
        return {host: host for host in shared}
    return dict(zip(before, after, strict=False))


def _match(old: list[Device], new: list[Device]) -> list[tuple[Device, Device]]:
    old, new, matches = list(old), list(new), []
    for rule in _RULES:
        for before in list(old):
            after = next((d for d in new if _agree(before, d, ("kind", *rule))), None)
            if after:
                matches.append((before, after))
                old.remove(before)
                new.remove(after)
    return [*matches, *((before, {}) for before in old), *(({}, after) for after in new)]


def _agree(one: Device, other: Device, keys: tuple[str, ...]) -> bool:
    return all(one.get(key) and one[key] == other.get(key) for key in keys)
