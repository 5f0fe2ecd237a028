rule publish:
    """Writes the tables, plots and report, and moves them into the run's folder.

    They are no outputs of this rule: Snakemake would delete the last run's before it starts.
    """
    input:
        dag.receipt("findings"),
        once_probed(lambda wildcards: dag.receipts("measure")),
    output:
        dag.receipt("publish"),
        report(
            directory(dag.figures),
            patterns=["{plot}.png"],
            caption="captions/plot.rst",
            category="Plots",
            labels={"plot": "{plot}"},
        ),
    log:
        dag.log("publish"),
    conda:
        "../envs/pocl.yaml"
    threads: lambda wildcards: dag.threads("publish")
    resources:
        **dag.resources("publish"),
    shell:
        dag.command("publish", "all {threads}")


rule summary:
    """Prints the summary and applies the baseline, where another workflow imports this one."""
    input:
        dag.published,
    output:
        dag.receipt("summary"),
    log:
        dag.log("summary"),
    localrule: True
    conda:
        "../envs/pocl.yaml"
    shell:
        dag.command("summary")
