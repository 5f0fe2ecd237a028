# spacelanes keeps its own lock and its own record of finished work, so the same command
# resumes after Ctrl-C or kill -9, and redoes only what changed.
nolock: true
rerun-incomplete: true
rerun-triggers: mtime
scheduler: greedy
# spacelanes shows the progress and each failure's cause itself; --verbose shows Snakemake's.
quiet: [rules, progress, host, reason]
