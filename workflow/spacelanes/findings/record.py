"""What is kept of a cell as it ends. Every check job imports this, so it stays light."""

from typing import Any

import numpy as np

from spacelanes.execute.outcome import Outcome
from spacelanes.findings import logs
from spacelanes.findings.patterns import name_pattern
from spacelanes.matrix.comparison import Mismatch
from spacelanes.matrix.launch import Launch
from spacelanes.matrix.trial import Trial

Record = dict[str, Any]


def record(trial: Trial, outcome: Outcome) -> Record:
    """The cell's columns of conformance.csv, and for a failure what grouping needs too."""
    kept: Record = {
        "case": trial.name,
        "status": outcome.status,
        "code": outcome.code,
        "detail": logs.telling_part(outcome.detail),
        "batch_only": bool(outcome.batch),
        "pattern": "",
        "expected": "",
        "actual": "",
    }
    if not outcome.failed:
        return kept
    kept |= {"batch": list(outcome.batch), "promised": trial.promised}
    if mismatch := outcome.mismatch:
        pattern = name_pattern(mismatch, failing_launch(trial, mismatch), outcome.varies)
        kept["expected"], kept["actual"] = mismatch.excerpt()
        kept |= {
            "pattern": pattern.id,
            "sentence": pattern.sentence,
            "promised": trial.promised and mismatch.output.promised,
            "subcases": _wrong_subcases(mismatch),
        }
    return kept


def failing_launch(trial: Trial, mismatch: Mismatch) -> Launch:
    return next(
        launch
        for launch in trial.launches
        if launch.label == mismatch.label and any(o is mismatch.output for o in launch.outputs)
    )


def _wrong_subcases(mismatch: Mismatch) -> list[str]:
    """The labels of the wrong rows, unless every label has one."""
    labels = mismatch.output.labels
    rows = np.flatnonzero(mismatch.wrong.any(axis=1))
    wrong = dict.fromkeys(labels[row] for row in np.unique(rows % len(labels))) if labels else {}
    return list(wrong) if len(wrong) < len(set(labels)) else []
