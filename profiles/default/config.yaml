# spacelanes keeps its own lock and its own record of finished work, so the same command
# resumes after Ctrl-C or kill -9, and redoes only what changed.
nolock: true
rerun-incomplete: true
rerun-triggers: mtime
scheduler: greedy
show-failed-logs: true
quiet: all
