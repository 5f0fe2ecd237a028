import sys

from spacelanes.pipeline.dag import Dag

dag = Dag(config)

# `--report` describes the last run, and must not ask for a new one.
if workflow.is_main_process and not {"--report", "--lint"} & set(sys.argv):
    dag.begin(workflow.resource_settings.cores)


def once_probed(function):
    """Makes a rule's input or setting wait for the probe, which plans the jobs."""

    def deferred(wildcards):
        checkpoints.probe.get()
        return function(wildcards)

    return deferred
