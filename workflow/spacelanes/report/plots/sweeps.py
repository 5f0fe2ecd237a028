"""Bandwidth and latency by working set, where each cache shows as a step."""

import math
import statistics
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from spacelanes.report import words
from spacelanes.report.plots.canvas import (
    MUTED,
    fix_ticks,
    label,
    legend_below,
    panel,
    round_ticks,
    series,
)
from spacelanes.report.study import Model

_LEVEL = 1.25  # figures within this factor of a step's first belong to the step
_APART = 1.6  # the labels of closer steps would overlap


def sweep(model: Model, route: str) -> Figure:
    rows = model.sweep[model.sweep["route"] == route]
    return _curves(model, rows, "Working set", "gb_per_s", "GB/s", right=0.2)[0]


def latency(model: Model, route: str) -> Figure:
    rows = model.latency[model.latency["route"] == route]
    clock = (rows["cycles"] / rows["ns"]).median()
    figure, axes = _curves(model, rows, "Latency", "ns", "ns", right=0.62 if clock > 0 else 0.2)
    if clock > 0:
        cycles = axes.twinx()
        low, high = (clock * ns for ns in axes.get_ylim())
        cycles.set(yscale="log", ylabel=f"cycles at {1e3 * clock:,.0f} MHz")
        fix_ticks(cycles.yaxis, round_ticks(low, high, most=9))
        cycles.set_ylim(low, high)
    first = rows[rows["space"] == words.ordered("space", rows["space"])[0]]
    end = rows["working_set"].max()
    labelled = math.inf
    for size, ns in reversed(steps(first)):
        if ns < labelled < _APART * ns:
            continue
        labelled = ns
        # Below and to the right of a step's end, a rising curve leaves room.
        side, offset = ("right", (2, -6)) if size == end else ("left", (4, -2))
        look: dict[str, Any] = {"ha": side, "va": "top", "size": 7.5, "color": MUTED}
        axes.annotate(words.delay(ns), (size, ns), offset, textcoords="offset points", **look)
    return figure


def steps(curve: pd.DataFrame) -> list[tuple[float, float]]:
    """The last size and the median of each level stretch of a sweep of latency."""
    stretches: list[list[tuple[float, float]]] = []
    for size, ns in curve.sort_values("working_set")[["working_set", "ns"]].to_numpy(float):
        if not stretches or not 1 / _LEVEL < ns / stretches[-1][0][1] < _LEVEL:
            stretches.append([])
        stretches[-1].append((size, ns))
    return [
        (each[-1][0], statistics.median(ns for _, ns in each)) for each in stretches if each[1:]
    ]


def _curves(
    model: Model, rows: pd.DataFrame, topic: str, column: str, unit: str, right: float
) -> tuple[Figure, Axes]:
    varying = [name for name in ("family", "type", "shape") if rows[name].nunique() > 1]
    shared = [words.pattern(rows[n].iloc[0]) for n in ("family", "type") if n not in varying]
    curves = rows.sort_values("working_set").groupby(["space", *varying])
    columns = 2 if varying else 3
    bottom = 0.52 + 0.17 * math.ceil(len(curves) / columns)
    named = [word for word in (*shared, rows["route"].iloc[0]) if word != topic.lower()]
    title = f"{topic}: {', '.join(named)}"
    figure, axes = panel(title, model.label, 2.6 + bottom, (0.72, right, 0.5, bottom))
    spaces = words.ordered("space", [*words.ORDERS["space"], *rows["space"].unique()])
    handles: list[Line2D] = []
    for key, curve in sorted(curves, key=lambda curve: spaces.index(str(curve[0][0]))):
        look = series(spaces.index(str(key[0])))
        if curve["family"].iloc[0] == "bw_broadcast":
            look |= {"linestyle": "--", "markerfacecolor": "white"}
        name = label(" ".join(words.pattern(str(part)) for part in key), 30)
        sizes = curve["working_set"].astype(float)
        handles += axes.plot(sizes, curve[column], label=name, markersize=3, **look)
    axes.set(xscale="log", yscale="log", xlabel="working set", ylabel=unit)
    low, high = (math.log2(size) for size in rows["working_set"].agg(["min", "max"]))
    powers = range(math.floor(low), math.ceil(high) + 1, max(1, math.ceil((high - low) / 5)))
    fix_ticks(axes.xaxis, {2**power: words.size(2**power) for power in powers})
    fix_ticks(axes.yaxis, round_ticks(rows[column].min(), rows[column].max(), most=9))
    axes.grid()
    legend_below(figure, handles, columns)
    return figure, axes
