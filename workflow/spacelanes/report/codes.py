"""Why a stored cell is `not_run`. A report may not import the layers that write these codes."""

MACHINE = "machine"  # the machine let it down
KERNEL = "kernel"  # the user's own kernel has a fault
