"""What the Snakemake rules ask of the package, in Snakemake's own process."""

import os
import shlex
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from spacelanes.errors import UsageError
from spacelanes.pipeline.config import resolve
from spacelanes.pipeline.progress import Counts, ProgressDisplay
from spacelanes.pipeline.workspace import Workspace

RESULTS = Path("results")


@contextmanager
def _plain_errors() -> Iterator[None]:
    """One message and exit status 2, where Snakemake would add a traceback and exit with 1."""
    try:
        yield
    except (UsageError, OSError) as error:
        print(f"spacelanes: {error}", file=sys.stderr, flush=True)
        os._exit(2)


class Dag:
    """One run's files and jobs. Until the probe has run, only its own files are known."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        with _plain_errors():
            self.config = resolve(config)
        self.workspace = Workspace(RESULTS / self.config["run"])
        self.request = str(self.workspace.path("request"))
        self.jobs = str(self.workspace.path("jobs"))
        self._progress = ProgressDisplay(self._counts)
        self.figures = str(self.workspace.work / "figures")

    def begin(self, cores: int | None) -> None:
        """Takes the run's lock, and writes the request that makes the probe run every time."""
        from spacelanes.pipeline.catalogue import selected_cases

        with _plain_errors():
            selected_cases(self.config)
            self._lock = FileLock(self.workspace.work / "lock")
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise UsageError(
                    f"another run is writing to {self.workspace.run}: "
                    "wait for it, or give this one another name with --run"
                ) from None
            request = {"config": self.config, "cores": cores or 1}
            self.workspace.write("request", request | {"started": datetime.now(UTC).isoformat()})

    def command(self, step: str) -> str:
        """The start of a rule's shell command. Idle BLAS threads would only slow every import."""
        words = [sys.executable, "-m", "spacelanes.pipeline", step, str(self.workspace.run)]
        return f"OPENBLAS_NUM_THREADS=1 exec {shlex.join(words)}"

    def receipt(self, step: str, job: str = "all") -> str:
        return str(self.workspace.path(f"receipts/{step}/{job}"))

    def log(self, step: str, job: str = "all") -> str:
        return str(self.workspace.work / "logs" / step / f"{job}.log")

    def planned(self, step: str) -> dict[str, Any]:
        jobs = self.workspace.read("jobs")
        with _plain_errors():
            if "error" in jobs:
                self._progress.stop()
                raise UsageError(jobs["error"])
        return dict(jobs[step])

    def receipts(self, step: str) -> list[str]:
        return [self.receipt(step, job) for job in self.planned(step)]

    def compiled_for(self, check: str) -> list[str]:
        return [self.receipt(*maker) for maker in self.planned("check")[check]["after"]]

    def times_the_cpu(self, measure: str) -> bool:
        return bool(self.planned("measure")[measure]["kind"] != "gpu")

    def show_progress(self) -> None:
        print("Probing the devices", file=sys.stderr, flush=True)
        self.workspace.path("pending").unlink(missing_ok=True)
        self._progress.start()

    def _counts(self) -> Counts:
        if not self.workspace.path("pending").exists():
            return {}
        counts = {}
        for label, cells in self.workspace.read("pending").items():
            done = [n for key, n in cells.items() if self.workspace.path(f"shards/{key}").exists()]
            counts[label] = sum(done), sum(cells.values())
        return counts

    def fail(self) -> None:
        self._progress.stop()
        print(
            "spacelanes: the run did not finish. Its finished work is kept, and the same command "
            f"goes on from there. The logs are in {self.workspace.work / 'logs'}.",
            file=sys.stderr,
        )

    def finish(self) -> None:
        """Prints the summary. With a baseline, a regression ends the process with status 1."""
        self._progress.stop()
        if self.workspace.path("summary").exists():
            print(self.workspace.read("summary"), flush=True)
        if self.config["baseline"]:
            from spacelanes.report.compare import as_text, compare
            from spacelanes.runs.store import load

            with _plain_errors():
                baseline = load(self.workspace.work / "baseline")
                comparison = compare(baseline, load(self.workspace.run))
            print(as_text(comparison), flush=True)
            if comparison.regressed:
                os._exit(1)
