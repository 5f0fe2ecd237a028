"""`spacelanes compare`."""

from pathlib import Path
from typing import Annotated

import typer

from spacelanes.errors import UsageError


def compare(
    old: Annotated[
        Path, typer.Argument(metavar="OLD", help="The baseline: a stored run's folder.")
    ],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The run to judge.")],
    markdown: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the comparison as Markdown.")
    ] = None,
    junit: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write JUnit XML, in which only regressions fail."),
    ] = None,
    tolerance: Annotated[
        float | None,
        typer.Option(
            metavar="PERCENT",
            min=0,
            max=99.9,
            help="The loss of bandwidth to put up with. By default it follows the device's noise.",
        ),
    ] = None,
) -> None:
    """List what changed between two runs. Exits 1 on a regression, lost coverage included."""
    from spacelanes.files import write_atomically
    from spacelanes.report import compare as comparing
    from spacelanes.runs.publish import find_run, own_files
    from spacelanes.runs.store import load

    runs = load(find_run(old)), load(find_run(new))
    stored = {(run.path / file).resolve() for run in runs for file in own_files(run.path)}
    for file in filter(None, (markdown, junit)):
        if file.resolve() in stored:
            raise UsageError(f"{file} is part of a stored run. Choose another file.")
        if file.exists() and not file.is_file():
            raise UsageError(f"{file} is not a regular file. Name a file to write.")
    comparison = comparing.compare(*runs, None if tolerance is None else tolerance / 100)
    typer.echo(comparing.as_text(comparison), nl=False)
    try:
        if markdown:
            write_atomically(markdown, comparing.as_markdown(comparison))
        if junit:
            comparing.write_comparison_junit(comparison, junit)
    except OSError as error:
        raise UsageError(f"cannot write the comparison: {error}") from error
    raise typer.Exit(int(comparison.regressed))
