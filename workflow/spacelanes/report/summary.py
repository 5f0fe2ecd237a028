"""The few lines that end a run, for the terminal and as Markdown."""

from collections.abc import Sequence
from pathlib import Path

from spacelanes.report import markdown, overview, same_model, words
from spacelanes.report.campaign import campaigns
from spacelanes.report.headline import Headline, latency_ends, of_ceiling
from spacelanes.report.study import Model, Study
from spacelanes.runs.format import KNOWN_FAMILY, STATUSES
from spacelanes.runs.store import Run
from spacelanes.runs.text import printable

MAX_LINES, MARKDOWN_LINES = 8, 40  # of findings, of slow GPUs and of warnings


def summary(run: Run, report_path: Path) -> str:
    """Plain text, with no markup and no final line break."""
    paragraphs = [*_paragraphs(run, MAX_LINES), [f"Report: {report_path}"]]
    return "\n\n".join(
        "\n".join(printable(line).replace("\n", " ") for line in lines) for lines in paragraphs
    )


def as_markdown(run: Run) -> str:
    lines = [f"# spacelanes run {markdown.inert(str(run.info.get('name', '')))}"]
    for paragraph in _paragraphs(run, MARKDOWN_LINES):
        for before, line in zip(["", *paragraph], paragraph, strict=False):
            is_item = line.startswith("  ")
            lines += [""] * (not (is_item and before.startswith("  ")))
            lines.append("  " * line.startswith("    ") + "- " * is_item + markdown.prose(line))
    return "\n".join(lines) + "\n"


def _paragraphs(run: Run, limit: int) -> list[list[str]]:
    """An indented line is an item of the line above."""
    study = Study([run])
    found = overview.findings(study)
    verdict = [overview.verdict(study, found)]
    if len(study.cells):
        totals = study.counts.sum()
        counts = ", ".join(f"{totals[status]:,} {status}" for status in STATUSES if totals[status])
        verdict.append(f"  {words.count(len(study.cells), 'cell')}: {counts}")
    verdict += [f"  {campaign.sentence}" for campaign in campaigns(study)]
    new = [_item(finding, found) for finding in found if not finding.is_known]
    devices = [line for model in study.models for line in _device(model)]
    paragraphs = [devices, verdict + _limited(new, limit), _known(study, found, limit)]
    for model in study.models:
        if len(model.figures):
            paragraphs.append(_speed(model))
        if len(model.latency):
            paragraphs.append(_latency(model))
    slow = [f"{study.subjects[n].label} is {by}." for n, by in same_model.slow_gpus(study).items()]
    for notes in (slow, [caution.text for caution in overview.cautions(study)]):
        paragraphs.append(_limited([f"Warning: {note}" for note in notes], limit))
    return list(filter(None, paragraphs))


def _item(finding: overview.Finding, among: Sequence[overview.Finding]) -> str:
    """With its component, where two have the same bug."""
    component = finding.row["component"]
    has_twin = sum(each.title == finding.title for each in among) > 1
    where = f"{component}, " * bool(component and has_twin) + words.count(finding.cells, "cell")
    return f"  {finding.row['kind']}: {finding.title} ({where})"


def _known(study: Study, found: list[overview.Finding], limit: int) -> list[str]:
    """In full, for a run that asked nothing else."""
    known = [finding for finding in found if finding.is_known]
    if not known:
        return []
    if study.cells["family"].eq(KNOWN_FAMILY).all():
        limit = len(known)
    lines = [f"{words.count(len(known), 'known bug')}, with the workarounds that passed here:"]
    for finding in known[:limit]:
        lines += [
            _item(finding, found),
            *[f"    {advice}" for advice in [finding.row["workaround"]] if advice],
        ]
    return lines + _rest(len(known) - limit)


def _device(model: Model) -> list[str]:
    info = model.info
    labels = words.listing(subject.label for subject in model.subjects)
    routes = model.routes.ordered(r for u in model.subjects for r in u.info.get("routes") or [])
    return [
        f"{labels}: {info['name']} ({info['platform']} {info['driver']})",
        f"  routes: {', '.join(routes) or 'none'}",
        *(
            f"  not available: {', '.join(names)}: {reason}"
            for reason, names in overview.unavailable(model).items()
        ),
    ]


def _speed(model: Model) -> list[str]:
    headline = Headline(model)
    lines = [f"Bandwidth on {model.label}, route {headline.route}"]
    for block in headline.blocks:
        lines.append(block.title)
        lines += [
            f"  {name:<16}{words.rate(figure['gb_per_s']):>8} GB/s  "
            f"at {words.size(figure['working_set'])}{of_ceiling(figure)}"
            for name, figure in block.figures.items()
        ]
    return lines


def _latency(model: Model) -> list[str]:
    """Beside bandwidth, one space will do."""
    route, ends = latency_ends(model)
    lines = [f"  {space:<16}{text}" for space, text in ends.items()]
    return [f"Latency on {model.label}, route {route}", *lines[: 1 if len(model.figures) else None]]


def _limited(lines: list[str], limit: int) -> list[str]:
    return lines[:limit] + _rest(len(lines) - limit)


def _rest(count: int) -> list[str]:
    return [f"  and {count:,} more in the report"] * (count > 0)
