"""The smaller versions of a test. What is right for one follows from what was right before."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from spacelanes.findings.shrinking import folding
from spacelanes.findings.shrinking.slicing import Flow, without_unused_items
from spacelanes.findings.shrinking.syntax import Source, Unreadable, edited, words
from spacelanes.model.comparison import Mismatch, counted_bits
from spacelanes.model.kernel_test import NAME, KernelTest
from spacelanes.model.launch import Launch, Output
from spacelanes.model.render import signature
from spacelanes.model.types import bits_of

# What lets a work-item notice other groups, and what lets it notice its own.
_SEES_THE_GRID = re.compile(r"atom|get_(?:global_size|num_groups|global_offset|work_dim)|image")
_SEES_ITS_GROUP = re.compile(r"barrier|sync|_group|local_|\blocal\b|shared|threadIdx|blockIdx")
_WORK_ITEMS = (1, 2, 4, 8, 16)
_WRONG_ELEMENTS = 4  # whose work-items are tried alone


def _checked(launch: Launch) -> list[Output]:
    return [each for each in launch.outputs if counted_bits(each).any()]


def _with_outputs(launch: Launch, change: Callable[[Output], Output]) -> Launch:
    arguments = (change(each) if isinstance(each, Output) else each for each in launch.arguments)
    return replace(launch, arguments=tuple(arguments))


def checking_only(launch: Launch, name: str) -> Launch:
    def unchecked(output: Output) -> Output:
        return replace(output, mask=np.zeros_like(bits_of(output.expected)))

    return _with_outputs(launch, lambda each: each if each.name == name else unchecked(each))


def _is_partial(output: Output) -> bool:
    return bool(output.also) and output.also[-1].tobytes() == output.data.tobytes()


def _partial(launch: Launch) -> Launch:
    """For a kernel that does part of the work: a lane may also stay as it was."""
    return _with_outputs(
        launch, lambda it: it if _is_partial(it) else replace(it, also=(*it.also, it.data))
    )


def _whole(text: str, output: Output) -> Output:
    """Once it has one element, to which the kernel stores, that may no longer stay as it was."""
    source = Source(text)
    stores = any(each.head.startswith(f"{output.name}[0] = ") for each in source.body)
    must = stores and len(output.expected) == 1 and "return" not in text[source.body_at :]
    if must and _is_partial(output):
        return replace(output, also=output.also[:-1])
    return output


def _tidied(test: KernelTest, text: str, launch: Launch) -> KernelTest:
    """Without the statements, declarations and parameters that the checked output does not need."""
    text = without_unused_items(Flow(text).sliced([each.name for each in _checked(launch)]))
    source = Source(text)
    used = words(text[source.body_at :]) | {each.name for each in _checked(launch)}
    parameters = {re.findall(r"\w+", each)[-1]: each for each in source.parameters}

    def is_used(name: str) -> bool:
        """CUDA takes a local argument as an offset, and a constant one as a variable."""
        own = [each for each in (name, f"{name}_offset") if each in parameters]
        return (own or [f"{NAME}_{name}"])[0] in used

    if kept := [each for name, each in parameters.items() if name in used]:
        head = text[source.start : source.parameters_at[0]]
        line = signature("\n".join([head, *kept])).removesuffix("{\n")
        text = edited(text, [(source.start, source.body_at, line)])
        launch = replace(launch, arguments=tuple(a for a in launch.arguments if is_used(a.name)))
    text = folding.with_table(text)
    return replace(test, source=text, launches=[_with_outputs(launch, lambda o: _whole(text, o))])


def _one_output(test: KernelTest, mismatch: Mismatch | None) -> Iterator[KernelTest]:
    flow = Flow(test.source)
    for output in _checked(test.launches[0]):
        launch = checking_only(test.launches[0], output.name)
        for text in (flow.truncated(output.name), test.source):
            yield _tidied(test, text, launch)


def _one_store(test: KernelTest, mismatch: Mismatch | None) -> Iterator[KernelTest]:
    flow, launch = Flow(test.source), test.launches[0]
    output, *others = _checked(launch)
    stores = flow.writers(output.name)
    bare = {part for each in flow.source.walk() if each.head for part in each.body or ()}
    if others or output.unordered or flow.is_read(output.name) or len(stores) < 2:
        return
    for kept in stores if all(map(flow.only_stores, stores)) else ():
        cuts = [(each.start, each.end, "{}" * (each in bare)) for each in stores if each != kept]
        yield _tidied(test, edited(test.source, cuts), _partial(launch))


def _simplified(test: KernelTest, text: str, launch: Launch) -> Iterator[KernelTest]:
    """With and without the indices that come from arguments, which a fault may need hidden."""
    for given in (launch, None):
        plain = folding.inlined(text, launch)
        plain = folding.folded(plain, folding.constants(plain, given))
        small = _tidied(test, plain, launch)
        plain, own = folding.compacted(folding.inlined(small.source, launch), small.launches[0])
        plain = folding.inlined(plain, own)
        for each in [plain, *folding.shorter_tables(plain, own)]:
            yield _tidied(test, each, own)


def _fewer_work_items(test: KernelTest, mismatch: Mismatch | None) -> Iterator[KernelTest]:
    text, launch = test.source, test.launches[0]
    yield _tidied(test, folding.inlined(text, launch), launch)
    is_plain = len(launch.global_size) == 1 and launch.local_size and not launch.global_offset
    if not is_plain or _SEES_THE_GRID.search(text) or any(o.unordered for o in launch.outputs):
        return
    (items,), launch = launch.global_size, _partial(launch)
    if _SEES_ITS_GROUP.search(text):
        yield replace(test, launches=[replace(launch, global_size=launch.local_size)])
        return
    for count in (each for each in _WORK_ITEMS if each <= launch.local_size[0]):
        fewer = replace(launch, global_size=(count,), local_size=(count,))
        yield _tidied(test, folding.inlined(text, fewer), fewer)
    suspects = {0}
    if mismatch:  # a work-item's elements lie together, or a grid apart
        rows = np.flatnonzero(mismatch.wrong.any(axis=1))[:_WRONG_ELEMENTS].tolist()
        suspects = {k for r in rows for k in (r * items // len(mismatch.wrong), r % items)}
    alone = replace(launch, global_size=(1,), local_size=(1,))
    for item in sorted(suspects):
        pinned = re.sub(r"(?<=\bid = )get_global_id\(0\)(?=[,;])", str(item), text)
        if "get_global_id" not in pinned:
            with suppress(IndexError):  # a spare work-item, which an `if` keeps from the data
                yield from _simplified(test, pinned, alone)


STAGES = (_one_output, _one_store, _fewer_work_items)


def size(test: KernelTest) -> tuple[int, ...]:
    items = int(np.prod(test.launches[0].global_size))
    return items > 1, len(test.source), items


def smaller(stage: int, test: KernelTest, mismatch: Mismatch | None) -> list[KernelTest]:
    """Of a test named NAME with one launch. The smallest is first."""
    found: dict[object, KernelTest] = {}
    with suppress(Unreadable, LookupError, ValueError):  # a source that is beyond us stays whole
        for each in STAGES[stage](test, mismatch):
            data = (getattr(a, "data", np.zeros(0)).tobytes() for a in each.launches[0].arguments)
            found.setdefault((each.source, each.launches[0].global_size, *data), each)
    return sorted((each for each in found.values() if size(each) < size(test)), key=size)
