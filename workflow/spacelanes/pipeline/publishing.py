"""The step `publish`: tables, plots and report, and then their move into the run's folder."""

import shutil
from contextlib import suppress

from spacelanes.errors import UsageError
from spacelanes.pipeline.plan import Plan
from spacelanes.pipeline.tables import gather
from spacelanes.pipeline.workspace import Workspace
from spacelanes.report import write_report
from spacelanes.report.compare import compare
from spacelanes.report.junit import write_junit
from spacelanes.report.summary import summary
from spacelanes.runs.publish import previous, publish
from spacelanes.runs.store import Run, load, save


def publish_plan(workspace: Workspace, plan: Plan) -> None:
    publish_run(workspace, gather(workspace, plan))
    workspace.clear("compiled")


def publish_run(workspace: Workspace, run: Run) -> None:
    staged, since = workspace.staged, None
    if last := previous(workspace.run):
        with suppress(UsageError):  # unreadable, or with nothing in common
            since = compare(load(last), run)
    save(run, staged)
    write_junit(run, staged / "junit.xml")
    (staged / "plots").mkdir(exist_ok=True)
    write_report([run], staged, since)
    kept = publish(staged, workspace.run)

    workspace.clear("figures")
    shutil.copytree(staged / "plots", workspace.work / "figures")  # for `snakemake --report`
    workspace.write("summary", summary(run, workspace.run / "report.html"))
    if kept:
        print(f"The run that was in {workspace.run} is kept in {kept}")
