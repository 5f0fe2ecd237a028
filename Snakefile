from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/probe.smk"
include: "workflow/rules/check.smk"
include: "workflow/rules/measure.smk"
include: "workflow/rules/publish.smk"
include: "workflow/rules/nodes.smk"


report: "workflow/rules/captions/workflow.rst"


rule all:
    default_target: not dag.imported
    input:
        dag.target,


onstart:
    dag.show_progress()


onerror:
    dag.fail()


onsuccess:
    dag.finish()
