rule measure:
    """Times one device. It starts after all checks, and a CPU has every core to itself."""
    input:
        dag.receipt("findings"),
    output:
        dag.receipt("measure", "{job}"),
    log:
        dag.log("measure", "{job}"),
    conda:
        "../envs/pocl.yaml"
    threads: lambda wildcards: dag.threads("measure", wildcards.job)
    resources:
        **dag.resources("measure"),
    params:
        step=dag.command("measure"),
    shell:
        "{params.step} {wildcards.job:q} 2> {log:q}"
