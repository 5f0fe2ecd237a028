"""The space × type map of each route, with the worst status of all families in each square."""

import itertools
import math
from collections import defaultdict
from dataclasses import dataclass

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.legend_handler import HandlerTuple
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path

from spacelanes.matrix.types import SCALARS, TYPES, WIDTHS
from spacelanes.report import words
from spacelanes.report.plots.canvas import INK, MUTED, label, panel
from spacelanes.report.study import Model


@dataclass(frozen=True)
class Look:
    name: str
    colour: str
    marker: str = ""
    ink: str = "white"


PASS = Look("pass", "#8fb8dc")
PARTLY = Look("pass where it ran", "#cfe0f0", ".", "#2166a5")
UNSUPPORTED = Look("unsupported", "#f0f1f3", "_", "#7b8594")
NOT_RUN = Look("not run", "#f0f1f3", "|", "#7b8594")
REFUSED = Look("build, load or launch error", "#f2b134", "^", INK)
WRONG = Look("wrong result", "#c2410c", "x")
FATAL = Look("crash or hang", INK, "+")
_FAILURES = {
    "wrong": WRONG,
    **dict.fromkeys(["crash", "hang"], FATAL),
    **dict.fromkeys(["build_error", "load_error", "launch_error"], REFUSED),
}
_GAP = 0.5  # squares between two scalars
_NAMES = 13  # squares of room for the spaces' names
_WIDTH = 11.6  # inches

Square = tuple[float, float]


def look_of(statuses: set[str]) -> Look:
    for status, look in _FAILURES.items():
        if status in statuses:
            return look
    if "pass" in statuses:
        return PASS if len(statuses) == 1 else PARTLY
    return NOT_RUN if "not_run" in statuses else UNSUPPORTED


def status_map(model: Model, cells: pd.DataFrame) -> Figure:
    distinct = cells[["route", "space", "type", "status"]].drop_duplicates()
    statuses = defaultdict(set)
    for route, space, name, status in distinct.to_numpy():
        statuses[route, space, name if name in TYPES else "other"].add(status)
    routes, spaces = (words.ordered(name, distinct[name].unique()) for name in ("route", "space"))
    places = {name: n + _GAP * (n // len(WIDTHS)) for n, name in enumerate([*TYPES, "other"])}
    has_other = any(name == "other" for _, _, name in statuses)

    across = 1 if len(routes) < 4 else 2
    pitch = places["other"] + (4 if has_other else 2), len(spaces) + (4.2 if across == 1 else 4.6)
    names = _NAMES if across == 2 else 9
    extent = names + across * pitch[0] - 1, math.ceil(len(routes) / across) * pitch[1]
    square = _WIDTH / extent[0]
    subtitle = (
        f"{model.info['platform']} {model.info['driver']}. Each square is the worst of its "
        f"families; {words.count(len(cells), 'cell')}. Widths run 1, 2, 3, 4, 8, 16."
    )
    height = extent[1] * square + 0.8
    figure, axes = panel(model.info["name"], subtitle, height, (0, 0, 0.48, 0.32), _WIDTH)
    axes.set(xlim=(0, extent[0]), ylim=(extent[1], 0))
    axes.set_axis_off()

    size = min(8.5, square * 72 * 1.15)
    corners = {}
    for number, route in enumerate(routes):
        x, y = corners[route] = names + number % across * pitch[0], number // across * pitch[1] + 2
        axes.text(x, y - 0.6, label(route), weight="bold")
        for scalar in [*SCALARS, *["other"] * has_other]:
            middle = x + places[scalar] + (1 if scalar == "other" else len(WIDTHS) / 2)
            under = y + len(spaces) + 0.4
            axes.text(middle, under, scalar, ha="center", va="top", size=size, color=MUTED)
        for row, space in enumerate(spaces * (number % across == 0)):
            axes.text(x - 0.6, y + row + 0.5, label(space, 15), ha="right", va="center", size=size)
    squares = defaultdict(list)
    for (route, space, name), found in statuses.items():
        x, y = corners[route]
        squares[look_of(found)].append((x + places[name], y + spaces.index(space)))
    for look, filled in squares.items():
        _fill(axes, look, filled, square * 72)
    _rule(axes, list(corners.values()), list(places.values()), len(spaces), square * 72)
    _legend(figure, [k for k in (PASS, PARTLY, UNSUPPORTED, NOT_RUN, WRONG, FATAL, REFUSED) if k in squares])  # fmt: skip
    return figure


def _fill(axes: Axes, look: Look, squares: list[Square], points: float) -> None:
    """Neighbours are drawn as one bar, which `_rule` then cuts: the SVG stays small."""
    in_rows = enumerate(sorted(squares, key=lambda square: square[::-1]))
    bars = []
    for (y, _), run in itertools.groupby(in_rows, lambda e: (e[1][1], round(e[1][0] - e[0], 3))):
        xs = [x for _, (x, _) in run]
        left, right = xs[0], xs[-1] + 1
        bars.append(Path([(left, y), (right, y), (right, y + 1), (left, y + 1)]))
    axes.add_artist(PathPatch(Path.make_compound_path(*bars), color=look.colour, linewidth=0))
    if look.marker:
        marks = _marks(look, points)
        marks.set_data([x + 0.5 for x, _ in squares], [y + 0.5 for _, y in squares])
        axes.add_artist(marks)


def _rule(
    axes: Axes, corners: list[Square], columns: list[float], rows: int, points: float
) -> None:
    lines = []
    for x, y in corners:
        lines += [Path([(x + at, y), (x + at, y + rows)]) for at in columns]
        lines += [Path([(x, y + row), (x + columns[-1] + 1, y + row)]) for row in range(1, rows)]
    grid = Path.make_compound_path(*lines)
    axes.add_artist(PathPatch(grid, fill=False, edgecolor="white", linewidth=points / 11))


def _marks(look: Look, points: float) -> Line2D:
    size = points * (0.3 if look.marker == "." else 0.42)
    return Line2D([], [], ls="", marker=look.marker, color=look.ink, ms=size, mew=points / 11)


def _legend(figure: Figure, looks: list[Look]) -> None:
    figure.legend(
        [(Patch(color=look.colour), _marks(look, 10)) for look in looks],
        [look.name for look in looks],
        handler_map={tuple: HandlerTuple(1)},
        loc="lower left",
        bbox_to_anchor=(0.002, 0.002),
        ncols=len(looks),
        handlelength=1,
        handleheight=1.1,
        columnspacing=1.8,
    )
