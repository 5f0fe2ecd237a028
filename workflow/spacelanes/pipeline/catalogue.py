"""All the cases that a config knows, and those that it selects."""

from dataclasses import dataclass
from typing import Any

from spacelanes.errors import UsageError
from spacelanes.matrix import bandwidth, families
from spacelanes.matrix.family import Family
from spacelanes.matrix.selection import matcher, select


def known_families(config: dict[str, Any]) -> dict[str, Family]:
    return {family.name: family for family in families.families()}


@dataclass(frozen=True)
class Cases:
    conformance: list[str]
    bandwidth: list[str]

    @property
    def names(self) -> list[str]:
        return self.conformance + self.bandwidth


def known_cases(config: dict[str, Any]) -> Cases:
    checked = [case.name for family in known_families(config).values() for case in family.cases()]
    return Cases(checked, [case.name for case in bandwidth.cases()])


def selected_cases(config: dict[str, Any]) -> Cases:
    """What the preset or `cases` selects, skipped cases included."""
    known, preset, only = known_cases(config), config["presets"][config["preset"]], config["only"]
    select(known.names, config["cases"] + config["skip"])
    checked = matcher([] if only == "bandwidth" else config["cases"] or preset["cases"])
    timed = matcher([] if only == "conformance" else config["cases"] or preset["bandwidth"])
    cases = Cases(list(filter(checked, known.conformance)), list(filter(timed, known.bandwidth)))
    if not cases.names:
        raise UsageError(f"the selection holds no {f'{only} ' if only else ''}case")
    return cases
