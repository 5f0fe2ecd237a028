"""Why something that the old run tested is not in the new one: the user's choice, or a loss."""

from typing import Any, NamedTuple

from spacelanes.report.compare.pairing import Pair
from spacelanes.runs.format import SELECTION, USER_FAMILY_PREFIX
from spacelanes.runs.store import Run


class Absence(NamedTuple):
    chosen: bool
    reason: str


def explain(
    old: Run, new: Run, pair: Pair, table: str, route: str, flags: str, family: str
) -> Absence:
    public = any(run.info.get("public") for run in (old, new))
    before, after = _selection(old, public), _selection(new, public)
    changed = {option for option in after if after[option] != before[option]}

    def omits(option: str, value: str) -> bool:
        named = [name.casefold() for name in after[option]]
        return option in changed and bool(named) and value.casefold() not in named

    if omits("only", table):
        return Absence(True, f"the new run has --only {after['only'][0]}")
    if omits("flags", flags) and table != "loader":
        return Absence(True, f"flag set {flags}, which --flags leaves out")
    if omits("routes", route):
        what = "loader probes" if table == "loader" else f"route {route}"
        return Absence(True, f"{what}, which --routes leaves out")
    if route in set(before["known routes"]) - set(after["known routes"]):
        return Absence(True, f"route {route}, which the new config lacks")
    if family.startswith(USER_FAMILY_PREFIX) and "kernels" in changed:
        return Absence(True, "your own kernels, which the new config lacks")
    if not pair.new:
        return _device(pair, after, changed)
    cause = pair.new.get("unavailable", {}).get(route)
    if cause and "icd" in changed and after["icd"]:
        return Absence(True, f"route {route}, which --icd leaves out")
    if cause:
        return Absence(False, f"route {route} is gone: {cause}")

    # Every planned cell has a row, so under another plan a cell without one was never planned.
    # Naming a route can widen what runs on it.
    narrowed = changed & {"preset", "cases", "flags", "presets"}
    if narrowed or (route in set(before["routes"]) - set(after["routes"]) and _ran(pair, route)):
        return Absence(True, "cases, routes or flag sets that the new run did not select")
    if table == "loader":
        return Absence(False, "the new run lacks these loader probes")
    if not _ran(pair, route):
        return Absence(False, f"route {route} is gone")
    return Absence(False, "the selection is the same, and the new run has no row for them")


def _ran(pair: Pair, route: str) -> bool:
    return route in pair.new.get("routes", [])


def _device(pair: Pair, after: dict[str, list[str]], changed: set[str]) -> Absence:
    device = pair.old
    what = f"{pair.label} ({device['name']})"
    if "nodes" in changed and not pair.host_found and device["host"] not in after["nodes"]:
        return Absence(True, f"{what}, which is on none of the new run's nodes")
    if "arch" in changed and (after["arch"] or device["kind"] == "offline"):
        return Absence(True, f"{what}, which --arch leaves out")
    if "icd" in changed:
        return Absence(True, f"{what}, since only one of the runs has --icd")
    if "devices" in changed:
        names = " ".join(device[key] for key in ("name", "platform", "device_id")).casefold()
        named = any(text.casefold() in names for text in after["devices"])
        by_default = not after["devices"] and device["kind"] == "gpu"
        if not (named or by_default):
            return Absence(True, f"{what}, which the new run's --devices does not select")
    return Absence(False, f"{what} is gone")


def _selection(run: Run, public: bool) -> dict[str, list[str]]:
    """Whatever decides the plan, each as a sorted list that is empty by default."""
    options, config = run.info["options"], run.info["config"]
    values: dict[str, Any] = {option: options.get(option) for option in SELECTION}
    values["icd"] = values["icd"] and "given"  # each build of a library may lie somewhere else
    if public:  # its host names tell nothing, but their number does
        values["nodes"] = [""] * len(values["nodes"] or [])
    values["known routes"] = list(config.get("routes") or [])
    values["kernels"] = repr(config.get("kernels") or "")
    values["presets"] = repr(config.get("presets", {}).get(options.get("preset")))
    return {
        name: sorted([value] if isinstance(value, str) else value) if value else []
        for name, value in values.items()
    }
