"""What is kept of a cell as it ends."""

from typing import Any

from spacelanes.execute.outcome import Outcome
from spacelanes.matrix.trial import Trial

Record = dict[str, Any]


def record(trial: Trial, outcome: Outcome) -> Record:
    expected, actual = outcome.mismatch.excerpt() if outcome.mismatch else ("", "")
    return {
        "case": trial.name,
        "status": outcome.status,
        "code": outcome.code,
        "detail": outcome.detail[:1000],
        "batch_only": bool(outcome.batch),
        "pattern": "varies" if outcome.varies else "",
        "expected": expected,
        "actual": actual,
    }
