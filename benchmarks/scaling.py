"""How the time for tables and report grows: a stored run's cells, repeated as more flag sets."""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

from spacelanes.report import write_report
from spacelanes.report.compare import compare
from spacelanes.report.junit import write_junit
from spacelanes.runs.store import load, save


def seconds(step: Callable[[], object]) -> float:
    start = time.perf_counter()
    step()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    arguments = parser.parse_args()

    stored = load(arguments.run)
    for times in arguments.times:
        more = [stored.conformance.assign(flags=f"copy{n}") for n in range(1, times)]
        run = replace(stored, conformance=pd.concat([stored.conformance, *more], ignore_index=True))
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            steps = {
                "save": partial(save, run, folder),
                "load": partial(load, folder),
                "junit": partial(write_junit, run, folder / "junit.xml"),
                "compare": partial(compare, run, run),
                "report": partial(write_report, [run], folder),
            }
            taken = ", ".join(f"{what} {seconds(step):.1f} s" for what, step in steps.items())
            size = (folder / "report.html").stat().st_size / 1e6
        print(f"{len(run.conformance):,} cells: {taken}; report.html {size:.1f} MB")


if __name__ == "__main__":
    main()
