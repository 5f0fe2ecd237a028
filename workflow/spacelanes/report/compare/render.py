"""A comparison as text, Markdown and JUnit XML."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from spacelanes.report.compare.changes import REGRESSIONS, Change
from spacelanes.report.compare.comparison import Comparison
from spacelanes.report.compare.sections import names, transitions
from spacelanes.report.junit import write_tests
from spacelanes.runs.store import Run
from spacelanes.runs.text import printable

# A GitHub comment holds 65,536 characters, and a terminal's reader has less patience.
MAX_GROUPS = 20
TEXT_LINES, MARKDOWN_LINES = 4, 8
MAX_WIDTH = 300


def as_text(comparison: Comparison) -> str:
    lines = [f"old: {_title(comparison.old)}", f"new: {_title(comparison.new)}"]
    for depth, line in _outline(comparison, TEXT_LINES):
        lines += [""] * (depth == 0) + ["  " * depth + _one_line(line)]
    return "\n".join([*lines, "", comparison.verdict]) + "\n"


def as_markdown(comparison: Comparison) -> str:
    lines = ["# spacelanes compare", "", f"**{comparison.verdict}**", ""]
    lines += [f"- {side}: {_inert(_title(getattr(comparison, side)))}" for side in ("old", "new")]
    for depth, line in _outline(comparison, MARKDOWN_LINES):
        if depth == 0:
            lines += ["", f"## {line}", ""]
        elif depth == 1:
            lines.append(f"- {_inert(line)}")
        else:
            lines.append(f"  - `{_one_line(line).replace('`', chr(39))}`")
    return "\n".join(lines) + "\n"


def write_comparison_junit(comparison: Comparison, path: Path) -> None:
    """Only a regression fails, so the file agrees with the exit status. Known failures skip."""
    rows = comparison.rows
    regressed = rows["change"].isin(REGRESSIONS)
    rows = rows[regressed | (rows["new_state"] != "absent")]
    passed = (rows["new_state"] == "pass") & (rows["change"] != Change.LEFT_OUT)
    tests = {
        "suite": rows["label"] + "." + rows["route"] + "." + rows["flags"],
        "name": names(rows),
        "outcome": np.select([regressed[rows.index], passed], ["failure", "pass"], "skipped"),
        "message": rows["change"] + ": " + transitions(rows),
        "text": (rows["reason"] + "\n" + rows["new_detail"]).str.strip(),
    }
    write_tests(pd.DataFrame(tests), "spacelanes compare", path)


def _outline(comparison: Comparison, max_lines: int) -> Iterator[tuple[int, str]]:
    """Headings at depth 0, their items at 1, and an item's cells at 2."""
    yield 0, "Drivers, tools and options"
    yield from ((1, line) for line in comparison.stack or ["no change"])
    for section in comparison.sections:
        yield 0, f"{section.title}: {section.count:,}" + " (regression)" * section.regression
        for group in section.groups[:MAX_GROUPS]:
            yield 1, f"{_one_line(group.title)} ({group.size})"
            yield from ((2, line) for line in group.lines[:max_lines])
            if group.count > max_lines:
                yield 2, f"and {group.count - max_lines:,} more"
        if rest := section.groups[MAX_GROUPS:]:
            yield 1, f"and {sum(group.count for group in rest):,} more; --junit lists them all"
    for heading, lines in (
        ("Bandwidth noise", comparison.noise),
        ("Left out", comparison.left_out),
    ):
        if lines:
            yield 0, heading
            yield from ((1, line) for line in lines)


def _title(run: Run) -> str:
    return _one_line(f"{run.path}, finished {run.info.get('finished', 'at an unknown time')}")


def _one_line(text: str) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= 2 * MAX_WIDTH else f"{line[:MAX_WIDTH]} ... {line[-MAX_WIDTH:]}"


def _inert(text: str) -> str:
    """Text in which Markdown finds no markup."""
    return re.sub(r"[\\`*_\[\]<&|~$#@]|^[-+>]", r"\\\g<0>", _one_line(text))
