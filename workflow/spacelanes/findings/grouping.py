"""Failing cells into findings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from spacelanes.drivers.lane import Lane
from spacelanes.matrix.family import Family
from spacelanes.runs.format import FAILURES


@dataclass
class Finding:
    id: str
    members: list[tuple[int, str]]

    def row(self) -> dict[str, Any]:
        return {
            "finding": self.id,
            "kind": "violation",
            "summary": self.id,
            "blame": "undetermined",
            "cells": len(self.members),
            "example": self.members[0][1],
        }


def group(
    cells: Sequence[tuple[Lane, Sequence[dict[str, Any]]]], families: Mapping[str, Family]
) -> list[Finding]:
    members = defaultdict(list)
    for index, (_, records) in enumerate(cells):
        for record in records:
            if record["status"] in FAILURES:
                members[record["status"]].append((index, record["case"]))
    return [Finding(*each) for each in members.items()]
