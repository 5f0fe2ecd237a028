"""Giving each aligned row its kind of change."""

from enum import StrEnum

import numpy as np
import pandas as pd

from spacelanes.report.compare import noise
from spacelanes.report.compare.absence import Selections
from spacelanes.report.compare.pairing import Pair
from spacelanes.runs.format import KERNEL
from spacelanes.runs.store import Run


class Change(StrEnum):
    NEW_FAILURE = "New failures"
    MISSING = "Missing"
    UNSUPPORTED = "Became unsupported"
    SLOWER = "Slower"
    CHANGED = "Changed failures"
    UNTESTED_FAILURE = "Failures in what the old run did not test"
    FIXED = "Fixed"
    SUPPORTED = "Became supported"
    FASTER = "Faster"
    LEFT_OUT = "Left out"
    KNOWN = "Known failures"
    SAME = "Unchanged"


REGRESSIONS = (Change.NEW_FAILURE, Change.MISSING, Change.UNSUPPORTED, Change.SLOWER)
TESTED = ("pass", "fail")


def classify(
    rows: pd.DataFrame, old: Run, new: Run, pairs: list[Pair], tolerance: float | None
) -> pd.DataFrame:
    """Adds `change`, its `reason` where one is needed, and a figure's `shift` and `margin`."""
    rows = rows.assign(steady=noise.is_steady(rows, pairs))
    rows = rows.join(_absences(rows, old, new, pairs)).join(_shifts(rows, tolerance))
    was, now = rows["old_state"], rows["new_state"]
    tested, fails, passes = was.isin(TESTED), now == "fail", now == "pass"
    same_symptom = pd.Series(True, index=rows.index)
    for column in ("status", "code", "pattern"):
        same_symptom &= rows[f"old_{column}"] == rows[f"new_{column}"]
    # An address that nothing aligns is still aligned in some runs, by luck.
    by_finding = ((was == "fail") & fails).groupby([rows["pair"], rows["new_finding"]])
    known_note = by_finding.transform("any") & (rows["new_kind"] == "note")
    was_lucky = (was == "pass") & (rows["new_pattern"] == "misaligned") & known_note
    graver = (rows["old_kind"] == "note") & (rows["new_kind"] == "violation")
    doubted = tested & (now == "implausible")
    resized = rows["old_gb_per_s"].notna() & rows["new_gb_per_s"].notna() & rows["shift"].isna()

    # The first rule that holds decides.
    rules = [
        (tested & (rows["chosen"] == 1), Change.LEFT_OUT, rows["why"]),
        (tested & (now == "absent"), Change.MISSING, rows["why"]),
        (tested & (now == "skipped"), Change.LEFT_OUT, "what the new run skipped"),
        (tested & (rows["new_code"] == KERNEL), Change.MISSING, "your kernel has a fault"),
        (tested & (now == "not_run"), Change.MISSING, "the machine could not run them"),
        (doubted & rows["steady"], Change.MISSING, "the new figure is implausible"),
        (doubted, Change.LEFT_OUT, "implausible figures on a shared device"),
        (tested & (now == "unsupported"), Change.UNSUPPORTED, rows["new_detail"]),
        (was_lucky, Change.CHANGED, ""),
        (was.isin(["pass", "unsupported"]) & fails, Change.NEW_FAILURE, ""),
        (graver, Change.NEW_FAILURE, ""),
        ((was == "fail") & fails & same_symptom, Change.KNOWN, ""),
        ((was == "fail") & fails, Change.CHANGED, ""),
        ((was == "fail") & passes, Change.FIXED, ""),
        (fails, Change.UNTESTED_FAILURE, ""),
        ((was == "unsupported") & passes, Change.SUPPORTED, rows["old_detail"]),
        (~tested & passes, Change.LEFT_OUT, "what only the new run tested"),
        (resized, Change.LEFT_OUT, "figures whose working sets differ"),
        (rows["shift"] < -rows["margin"], Change.SLOWER, ""),
        (rows["shift"] > rows["margin"], Change.FASTER, ""),
    ]
    change = np.full(len(rows), Change.SAME.value, dtype=object)
    reason = np.full(len(rows), "", dtype=object)
    for holds, kind, why in reversed(rules):
        change[holds.to_numpy()] = kind.value
        reason[holds.to_numpy()] = why if isinstance(why, str) else why[holds].to_numpy()
    return rows.assign(change=change, reason=reason)


def _absences(rows: pd.DataFrame, old: Run, new: Run, pairs: list[Pair]) -> pd.DataFrame:
    absent = rows[rows["new_state"] == "absent"]
    families = [case.partition("/")[0] for case in absent["case"].to_numpy()]
    kinds = list(
        zip(
            *(absent[c].to_numpy() for c in ("pair", "table", "route", "flags")),
            families,
            strict=True,
        )
    )
    selections = Selections(old, new)
    explained = {kind: selections.explain(pairs[kind[0]], *kind[1:]) for kind in set(kinds)}
    return pd.DataFrame([explained[kind] for kind in kinds], absent.index, ["chosen", "why"])


def _shifts(rows: pd.DataFrame, tolerance: float | None) -> pd.DataFrame:
    """For the figures that measure the same thing twice. In DRAM the size no longer matters."""
    sized_alike = rows["old_working_set"].fillna(0) == rows["new_working_set"].fillna(0)
    in_dram = (rows["old_level"] == "dram") & (rows["new_level"] == "dram")
    passed = (rows["old_status"] == "pass") & (rows["new_status"] == "pass")
    figures = rows[(rows["table"] == "bandwidth") & passed & (sized_alike | in_dram)]
    figures = figures.assign(shift=np.log(figures["new_gb_per_s"] / figures["old_gb_per_s"]))
    return figures[["shift"]].assign(margin=noise.margins(figures, tolerance))
