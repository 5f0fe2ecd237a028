checkpoint probe:
    """Finds the devices and their identity, and plans the work that is not yet done."""
    input:
        dag.request,
    output:
        dag.jobs,
    log:
        dag.log("probe"),
    conda:
        "../envs/pocl.yaml"
    resources:
        **dag.resources("probe"),
    shell:
        dag.command("probe")
