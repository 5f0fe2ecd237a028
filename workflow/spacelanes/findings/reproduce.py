"""Writes a finding's folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from spacelanes.drivers.lane import Lane
from spacelanes.files import write_atomically
from spacelanes.findings.grouping import Finding
from spacelanes.matrix.family import Family


def reproduce(
    finding: Finding,
    cells: Sequence[tuple[Lane, Sequence[dict[str, Any]]]],
    families: Mapping[str, Family],
    folder: Path,
    *,
    seed: int,
    timeout: float,
    cache: Path | None,
) -> bool:
    write_atomically(folder / "report.md", finding.row()["summary"] + "\n")
    return False
