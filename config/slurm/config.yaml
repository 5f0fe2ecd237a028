# The Snakemake profile for Slurm. The partition, the account and the GPUs' GRES are under `slurm`
# in the workflow's own config: see docs/cluster.md.
executor: slurm
jobs: 50
retries: 1 # a second try keeps what the first finished, and may land on another node
latency-wait: 60
slurm-jobname-prefix: spacelanes
slurm-status-command: squeue # sacct needs accounting
slurm-init-seconds-before-status-checks: 5
slurm-pass-command-as-script: true
slurm-delete-logfiles-older-than: 0 # its tidying removes the log folders of other runs' jobs
