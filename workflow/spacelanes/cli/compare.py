"""`spacelanes compare`, and the gate that `spacelanes run --baseline` ends with."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacelanes.errors import UsageError

if TYPE_CHECKING:
    from spacelanes.runs.store import Run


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
    raise typer.Exit(gate(old, new, markdown, junit, tolerance))


def open_run(path: Path) -> "Run":
    """The run in the folder `path` or, given a bare name, in results/<name>."""
    from spacelanes.runs.store import load

    named = Path("results") / path
    return load(named if not path.exists() and named.is_dir() else path)


def gate(
    old: "Path | Run",
    new: Path,
    markdown: Path | None = None,
    junit: Path | None = None,
    tolerance: float | None = None,
) -> int:
    """Prints the comparison, writes the files asked for, and returns the exit status."""
    from spacelanes.files import write_atomically
    from spacelanes.report import compare as comparing
    from spacelanes.runs.publish import own_files

    runs = open_run(old) if isinstance(old, Path) else old, open_run(new)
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
    return int(comparison.regressed)
