# Another project's workflow, which imports this one. .ci/installs runs it.

from spacelanes.paths import ROOT


rule count:
    input:
        lambda wildcards: rules.spacelanes_all.input,
    output:
        "passed.txt",
    shell:
        "grep -c ,pass, drivers/results/mine/conformance.csv > {output}"


module spacelanes:
    snakefile:
        str(ROOT / "Snakefile")
    config:
        {"cases": "copy/*/int4", "run": "mine", "devices": "pocl"}
    prefix:
        "drivers"


use rule * from spacelanes as spacelanes_*
