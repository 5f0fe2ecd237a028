"""`spacelanes run`: the Snakemake workflow, from any folder."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from spacelanes.cli.options import Arch, ConfigFile, Devices, Icd, Routes, configured
from spacelanes.files import digest, write_atomically
from spacelanes.paths import ROOT

Globs = list[str] | None


def run(
    context: typer.Context,
    preset: Annotated[str | None, typer.Option(metavar="P", help="quick, default or full.")] = None,
    cases: Annotated[
        Globs, typer.Option(metavar="GLOB", help="These cases, whatever the preset.")
    ] = None,
    skip: Annotated[Globs, typer.Option(metavar="GLOB", help="Record these as not_run.")] = None,
    routes: Routes = None,
    flags: Annotated[Globs, typer.Option(metavar="F", help="default, no_opt or regs_32.")] = None,
    devices: Devices = None,
    icd: Icd = None,
    only: Annotated[str | None, typer.Option(metavar="conformance|bandwidth")] = None,
    timeout: Annotated[
        float | None, typer.Option(metavar="S", help="Seconds until a cell counts as a hang.")
    ] = None,
    run: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write results/NAME/, not results/local/.")
    ] = None,
    fresh: Annotated[bool | None, typer.Option("--fresh", help="Reuse nothing.")] = None,
    baseline: Annotated[
        str | None, typer.Option(metavar="RUN", help="Compare with it; exit 1 on a regression.")
    ] = None,
    arch: Arch = None,
    cores: Annotated[int | None, typer.Option(metavar="N", min=1, help="By default, all.")] = None,
    configfile: ConfigFile = None,
) -> None:
    """Check and time the matrix, and write results/<run>/.

    Lists take commas. What follows `--` goes to Snakemake.
    """
    options = {key: value for key, value in context.params.items() if key not in _NOT_CONFIG}
    config = configured(configfile, **{key: value for key, value in options.items() if value != ()})
    # A file, since --config would read `007` as a number. Cluster jobs read it too.
    stored = Path(".snakemake", f"spacelanes-{digest(config)}.json")
    write_atomically(stored, json.dumps(config))
    words = ["--snakefile", str(ROOT / "Snakefile"), "--configfile", str(stored)]
    words += ["--cores", str(cores or "all"), *context.args]
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *words])


_NOT_CONFIG = ("cores", "configfile")
