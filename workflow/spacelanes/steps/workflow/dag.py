"""What the Snakemake rules ask of the package. Until a job runs, it changes no file."""

import json
import os
import shlex
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from snakemake.exceptions import WorkflowError

from spacelanes.cluster import slurm
from spacelanes.runs.workspace import ATTEMPT, RESULTS, Workspace, done_marker, new_attempt
from spacelanes.steps.config import resolve
from spacelanes.steps.planning.campaign import seconds_of
from spacelanes.steps.planning.catalogue import selected_cases
from spacelanes.steps.workflow.failures import plain_errors
from spacelanes.steps.workflow.lock import take_lock


class Dag:
    """One attempt's files and jobs. Until the probe has run, only the probe's own are known."""

    attempts = ATTEMPT

    def __init__(self, config: Mapping[str, Any], workflow: Any) -> None:
        with plain_errors():
            self.config = resolve(config)
            slurm.gres(self.config)
            seconds_of(self.config)
            selected_cases(self.config)
        try:
            self._cores = workflow.cores
        except WorkflowError:  # a dry run, or a cluster, needs none
            self._cores = 1
        run = Path(os.environ.get(RESULTS, "results"), self.config["run"])
        self.workspace = Workspace.of(run, new_attempt())
        self._any = Workspace.of(run, "{attempt}")  # a cluster's job is told the attempt's name
        self.target = str(self.workspace.path(done_marker("summary")))
        self.plots = str(self.workspace.folder / "plots")
        self.reported_plots = str(self.workspace.cache.folder / "plots")
        self._jobs = cache(self._read_jobs)

    def done(self, step: str, job: str = "all") -> str:
        return str(self._any.path(done_marker(step, job)))

    def log(self, step: str, job: str = "all") -> str:
        return str(self._any.folder / "logs" / step / f"{job}.log")

    def folder(self, name: str) -> str:
        return str(self._any.folder / name)

    def resources(self, step: str) -> dict[str, object]:
        return slurm.resources(self.config, step, seconds_of(self.config) * (step == "explore"))

    @property
    def command(self) -> str:
        """Every step's. As a `params` value, it would make Snakemake import pandas."""
        # Idle threads slow imports, and keep a step from forking. pandas brings pyarrow's along.
        threads = "OPENBLAS_NUM_THREADS=1 JE_ARROW_MALLOC_CONF=background_thread:false"
        settings = f"{threads} SPACELANES_PARENT=$PPID"
        start = _literal(shlex.join([sys.executable, "-m", "spacelanes.steps"]))
        arguments = f"{{output.done:q}} {{threads}} {self.workspace.folder.name}"
        return f"{settings} exec {start} {arguments} 2> {{log:q}}"

    @property
    def command_with_request(self) -> str:
        request = json.dumps({"config": self.config, "cores": self._cores})
        return f"{self.command} <<< {_literal(shlex.quote(request))}"

    def planned(self, probe: Any, step: str, key: str) -> Callable[[Any], Any]:
        """A rule's `inputs` or `threads`, which wait for the checkpoint `probe`."""

        def deferred(wildcards: Any) -> Any:
            marker = probe().get(attempt=wildcards.attempt).output.done
            job = self._jobs(Workspace.around(marker))[step][wildcards.get("job", "all")]
            if key == "threads":
                return job["threads"]
            names = [self.done(*earlier) for earlier in job["after"]]
            return [name.replace("{attempt}", wildcards.attempt) for name in names]

        return deferred

    def _read_jobs(self, workspace: Workspace) -> Any:
        if workspace.folder.name == self.workspace.folder.name:
            with plain_errors():
                take_lock(workspace.run)  # an imported workflow has no `onstart` to take it
        return workspace.read("jobs")


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
