"""Which trials may share a module, and finding the few that make one fail."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from spacelanes.matrix.traits import Traits
from spacelanes.matrix.trial import Trial

T = TypeVar("T")

BATCH_SIZE = 66
_PARTS = 8  # a failed batch is split this many ways: failures come in clusters
_PADDING = 128  # the most that aligning one constant object can cost


def _fits(batch: Sequence[Trial], traits: Traits) -> bool:
    if len(batch) > BATCH_SIZE or any(t.solo or t.options != batch[0].options for t in batch):
        return False
    declared = [size for trial in batch for size in trial.constants]
    passed = [[each.data.nbytes for each in trial.constant_arguments] for trial in batch]
    sizes = [*declared, *(size for own in passed for size in own)]
    # OpenCL counts each program-scope constant as an argument of every kernel.
    count = len(declared) + max(map(len, passed)) if traits.dialect == "opencl" else 0
    # Half the size, since a compiler keeps constants of its own there too.
    return (
        count <= traits.max_constant_arguments
        and sum(sizes) + _PADDING * len(sizes) <= traits.max_constant_bytes // 2
    )


def batches(trials: Sequence[Trial], traits: Traits) -> Iterator[list[Trial]]:
    """Runs of trials that stay within the device's constant size and count."""
    batch: list[Trial] = []
    for trial in trials:
        if batch and not _fits([*batch, trial], traits):
            yield batch
            batch = []
        batch.append(trial)
    if batch:
        yield batch


def parts(items: Sequence[T]) -> list[Sequence[T]]:
    size = max(1, -(-len(items) // _PARTS))
    return [items[start : start + size] for start in range(0, len(items), size)]


def shrink(items: Sequence[T], fails: Callable[[list[T]], bool]) -> list[T]:
    """Drops ever smaller runs of the items for as long as the rest still fails."""
    kept, size = list(items), len(items)
    while size > 1:
        size, start = -(-size // 2), 0
        while start < len(kept):
            rest = kept[:start] + kept[start + size :]
            if rest and fails(rest):
                kept = rest
            else:
                start += size
    return kept
