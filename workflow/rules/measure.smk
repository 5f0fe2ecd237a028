rule prebuild:
    """Builds a share of the timed kernels, so that `measure` need not build them one by one."""
    output:
        dag.receipt("prebuild", "{job}"),
    log:
        dag.log("prebuild", "{job}"),
    conda:
        "../envs/pocl.yaml"
    shell:
        dag.command("prebuild", "{wildcards.job:q}")


rule measure:
    """Times one device. It starts after all checks, and a CPU has every core to itself."""
    input:
        dag.receipt("findings"),
        once_probed(lambda wildcards: dag.compiled_for("measure", wildcards.job)),
    output:
        dag.receipt("measure", "{job}"),
    log:
        dag.log("measure", "{job}"),
    conda:
        "../envs/pocl.yaml"
    threads: lambda wildcards: dag.threads("measure", wildcards.job)
    resources:
        **dag.resources("measure"),
    shell:
        dag.command("measure", "{wildcards.job:q}")
