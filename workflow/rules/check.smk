rule compile:
    """Compiles a shard to PTX, once for all the routes that share its front end."""
    output:
        dag.receipt("compile", "{job}"),
    log:
        dag.log("compile", "{job}"),
    priority: lambda wildcards: dag.priority("compile", wildcards.job)
    conda:
        "../envs/pocl.yaml"
    resources:
        **dag.resources("compile"),
    shell:
        dag.command("compile", "{wildcards.job:q}")


rule check:
    """Loads, launches and compares a shard's cells."""
    input:
        once_probed(lambda wildcards: dag.compiled_for("check", wildcards.job)),
    output:
        dag.receipt("check", "{job}"),
    log:
        dag.log("check", "{job}"),
    priority: lambda wildcards: dag.priority("check", wildcards.job)
    conda:
        "../envs/pocl.yaml"
    resources:
        **dag.resources("check"),
    shell:
        dag.command("check", "{wildcards.job:q}")


rule findings:
    """Groups the failing cells, and writes and runs a reproducer for each group."""
    input:
        once_probed(lambda wildcards: dag.receipts("check")),
    output:
        dag.receipt("findings"),
    log:
        dag.log("findings"),
    conda:
        "../envs/pocl.yaml"
    threads: lambda wildcards: dag.threads("findings")
    resources:
        **dag.resources("findings"),
    shell:
        dag.command("findings", "all {threads}")
