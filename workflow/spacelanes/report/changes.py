"""'What changed since', kept beside the report so that a rebuilt report still has it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from spacelanes.errors import UsageError
from spacelanes.report.compare import Comparison
from spacelanes.runs.store import Run

FILE = "changes.json"


def describe(since: Comparison) -> dict[str, Any]:
    return {
        "of": _stamp(since.new),
        "since": since.old.info.get("finished", ""),
        "regressed": since.regressed,
        "verdict": since.verdict,
        "stack": since.stack,
        "notes": [*since.noise, *(f"Left out: {line}" for line in since.left_out)],
        "sections": [asdict(section) | {"count": section.count} for section in since.sections],
    }


def stored(run: Run) -> dict[str, Any] | None:
    """What `describe` gave when this very run was first reported."""
    path: Path = run.path / FILE
    if not path.is_file():
        return None
    try:
        changes: dict[str, Any] = json.loads(path.read_bytes())
        return changes if changes["of"] == _stamp(run) else None
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{path} is damaged. Delete it to get a report without it.") from error


def _stamp(run: Run) -> list[object]:
    return [run.info.get("key"), run.info.get("finished")]
