# spacelanes keeps its own lock and its own record of finished work, so the same command
# resumes after Ctrl-C or kill -9.
nolock: true
rerun-incomplete: true
scheduler: greedy
