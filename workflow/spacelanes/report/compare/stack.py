"""What changed underneath the results: devices, drivers, tools and the selection."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from spacelanes.report.compare.pairing import Pair
from spacelanes.report.words import listing
from spacelanes.runs.format import SELECTION
from spacelanes.runs.store import Run


def stack_changes(old: Run, new: Run, pairs: list[Pair]) -> list[str]:
    """One line a change, which names all the devices that share it."""
    devices = defaultdict(list)
    for pair in pairs:
        for change in _device_changes(pair):
            devices[change].append(pair.label)
    options = [
        {name: run.info["options"].get(name) or None for name in (*SELECTION, "timeout")}
        for run in (old, new)
    ]
    return [
        *(f"{listing(labels)}: {change}" for change, labels in devices.items()),
        *_differences(old.info["versions"], new.info["versions"]),
        *(f"option {change}" for change in _differences(*options)),
        *_differences(*({"seed": run.info.get("seed")} for run in (old, new))),
    ]


def _device_changes(pair: Pair) -> Iterator[str]:
    if not (pair.old and pair.new):
        side = "old" if pair.old else "new"
        yield f"only in the {side} run ({pair.device['name']}, driver {pair.device['driver']})"
        return
    before, after = pair.old, pair.new
    keys = ("driver", "name", "platform", "device_id")
    yield from _differences(*({key: device[key] for key in keys} for device in (before, after)))
    if before["driver"] == after["driver"] and before.get("identity") != after.get("identity"):
        yield f"another build of driver {after['driver']}, or of a compiler"
    if before.get("uuid") and after.get("uuid") and before["uuid"] != after["uuid"]:
        yield "another card"
    traits = before.get("traits", {}), after.get("traits", {})
    shared = traits[0].keys() & traits[1].keys()
    yield from _differences(*({key: side[key] for key in shared} for side in traits))


def _differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for key in sorted(old.keys() | new.keys()):
        before, after = old.get(key), new.get(key)
        if isinstance(before, list) and isinstance(after, list):
            steps = [f"-{item}" for item in before if item not in after]
            steps += [f"+{item}" for item in after if item not in before]
            if steps:
                yield f"{key} {listing(steps, 8)}"
        elif before != after:
            yield f"{key} {_shown(before)} -> {_shown(after)}"


def _shown(value: object) -> str:
    if isinstance(value, list):
        return listing([str(item) for item in value], 8)
    return "none" if value is None else str(value)
