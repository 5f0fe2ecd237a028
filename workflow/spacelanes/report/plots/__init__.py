"""Every plot of a report. Each is saved as SVG and PNG, and embedded in the page as SVG."""

import re
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure

from spacelanes.report import twins, words
from spacelanes.report.plots import canvas
from spacelanes.report.plots.bandwidth import by_space, by_width, ceilings, sweep
from spacelanes.report.plots.ratios import CUDA_ROUTES, against_twins, opencl_against_cuda
from spacelanes.report.plots.status_map import status_map
from spacelanes.report.study import Model, Study

MAX_DETAILED = 3  # models with a full set of plots
MAX_OUTLINED = 12  # models with a status map and their best figures


class Plots:
    """The plots that were drawn, by topic, model and tab."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.topics: dict[str, dict[Model, dict[str, list[canvas.Plot]]]] = defaultdict(dict)
        self.files: list[Path] = []
        self.left_out: list[Model] = []
        self._names: set[str] = set()

    def add(self, topic: str, model: Model, name: str, figure: Figure, tab: str = "") -> None:
        """The first model's plots have plain names; a later model's are numbered."""
        name = base = re.sub(r"[^a-z0-9_]+", "-", name.lower())[:80]
        number = 1
        while name in self._names:
            number += 1
            name = f"{base}-{number}"
        self._names.add(name)
        tabs = self.topics[topic].setdefault(model, {})
        tabs.setdefault(tab, []).append(canvas.save(figure, self.folder, name))
        self.files += [self.folder / f"{name}.{suffix}" for suffix in ("svg", "png")]


def draw_all(study: Study, folder: Path) -> Plots:
    folder.mkdir(parents=True, exist_ok=True)
    plots = Plots(folder)
    checked = set(study.cells["unit"].unique())
    notes = {name for run in study.runs for name in run.findings.query("kind == 'note'").finding}
    standings = twins.standings(study)
    timed = [model for model in study.models if len(model.figures) or len(model.sweep)]
    plots.left_out = timed[MAX_DETAILED:]
    with canvas.style():
        for model in [m for m in study.models if checked & set(m.numbers)][:MAX_OUTLINED]:
            cells = study.cells.loc[study.cells["unit"].isin(model.numbers)]
            plots.add("status", model, "status-map", status_map(model, cells, notes))
        for model in timed[:MAX_OUTLINED]:
            if len(model.figures):
                plots.add("ceilings", model, "ceilings", ceilings(model))
        for model in timed[:MAX_DETAILED]:
            _draw_details(plots, model)
        if len(standings):
            plots.add("twins", study.models[0], "twins", against_twins(study, standings))
    return plots


def _draw_details(plots: Plots, model: Model) -> None:
    figures = model.figures
    for family in words.ordered("family", figures["family"].unique()):
        rows = figures[figures["family"] == family]
        pattern = words.pattern(family)
        types = rows.groupby("space")["type"].nunique()
        wide = words.ordered("space", types.index[types > 1])
        if len(types) > 1 or not wide:
            plots.add("bandwidth", model, f"bandwidth-{pattern}", by_space(model, rows), pattern)
        for space in wide:
            drawn = by_width(model, rows[rows["space"] == space])
            plots.add("bandwidth", model, f"bandwidth-{pattern}-{space}", drawn, pattern)
    for route in CUDA_ROUTES:
        if figure := opencl_against_cuda(model, route):
            plots.add("ratio", model, f"ratio-opencl-{route}", figure)
    for route in words.ordered("route", model.sweep["route"].unique()):
        plots.add("sweep", model, f"sweep-{route}", sweep(model, route))
