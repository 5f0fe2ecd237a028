"""Sizes and counts under, at, just over and far over what the device declares.

A case's third part names the quantity and the level, such as `size_far_over`.
"""

from dataclasses import replace

import numpy as np

from spacelanes.model.case import Case
from spacelanes.model.family import Design, Family
from spacelanes.model.inputs import Generator, values
from spacelanes.model.launch import Argument, Input, Launch, Local, Output, Value, uint, uints
from spacelanes.model.placement import group_size
from spacelanes.model.traits import Traits
from spacelanes.model.types import Type

LEVELS = ("under", "at", "just_over", "far_over")
SPREAD = 2654435761  # odd, so that word i, which is i * SPREAD + salt, differs from all others
_SIZED = ("constant_arg", "constant_table", "local_arg", "local_auto", "by_value")
_WORD = Type("uint")
_SAMPLES = 64
# The most that builds and runs in a few seconds.
_MOST_BYTES = {"constant_table": 2**19, "by_value": 2**18}
_MOST_BUFFER_BYTES = 2**26
_MOST_ARGUMENTS = 1024


def _parts(case: Case) -> tuple[str, str]:
    quantity, _, level = case.type.partition("_")
    return quantity, level


def _most_arguments(traits: Traits) -> int:
    """Pointer arguments that a kernel may have in all, as CL_DEVICE_MAX_PARAMETER_SIZE has it."""
    most = 128 if traits.max_parameter_bytes <= 1024 else 255
    return min(most, traits.max_parameter_bytes // (traits.address_bits // 8))


def _most_bytes(space: str, traits: Traits) -> int:
    most = _MOST_BYTES.get(space, _MOST_BUFFER_BYTES)
    if space == "constant_table" and traits.max_initialisers:
        return min(most, traits.max_initialisers * _WORD.size)
    return most


def amount(case: Case, traits: Traits) -> int:
    """The case's bytes or arguments. Under a limit, it is no more than can be built."""
    quantity, level = _parts(case)
    if quantity == "count":
        limit, step, most = traits.max_constant_arguments, 1, _most_arguments(traits) - 1
    else:
        limit = {
            "constant": traits.max_constant_bytes,
            "local": traits.max_local_bytes,
            "by": traits.max_parameter_bytes,
        }[case.space.partition("_")[0]]
        step, most = _WORD.size, _most_bytes(case.space, traits)
    amounts = (min(limit * 3 // 4, most), limit, limit + step, 4 * limit)
    return amounts[LEVELS.index(level)]


def _of_count(rng: Generator, count: int) -> Design:
    data = values(rng, _WORD, count)
    pointers = (Input(f"c{n}", _WORD, data[[n]], "constant") for n in range(count))
    return Design([Launch((Output("out", _WORD, data), *pointers), (1,), (1,))])


def _of_size(rng: Generator, space: str, size: int, traits: Traits) -> Design:
    if space == "by_value":
        size -= traits.address_bits // 8  # `out` counts too
    words, salt = size // _WORD.size, int(rng.integers(2**32))
    data = (np.arange(words, dtype=np.uint32) * np.uint32(SPREAD) + np.uint32(salt))[:, None]
    # Both ends, and one from each equal part in between.
    bounds = np.linspace(0, words, _SAMPLES - 1).astype(int)
    samples = np.r_[
        0, rng.integers(bounds[:-1], np.maximum(bounds[1:], bounds[:-1] + 1)), words - 1
    ]

    arguments: list[Argument] = [Output("out", _WORD, data[samples])]
    if space == "by_value":
        arguments.append(Value("value", "@_box", data))
    else:
        arguments.append(uints("index", samples))
    if space == "constant_arg":
        arguments.append(Input("src", _WORD, data, "constant"))
    if space == "local_arg":
        arguments.append(Local("src", _WORD, data.nbytes))
    if space.startswith("local"):
        arguments += [uint("words", words), uint("salt", salt)]
    group = (1 if space == "by_value" else group_size(traits),)
    variables = {"words": words, "samples": samples, "salt": salt, "SPREAD": SPREAD}
    return Design([Launch(tuple(arguments), group, group)], variables)


class Limits(Family):
    name = "limits"
    rule = (
        "A kernel within the limits that the device declares runs, and one that lacks local "
        "memory fails with an error (OpenCL API, Querying Devices; Executing Kernels)"
    )
    spaces = _SIZED
    types = tuple(f"size_{level}" for level in LEVELS)
    cost = 100.0

    def cases(self) -> list[Case]:
        counts = [Case(self.name, "constant_arg", f"count_{level}") for level in LEVELS]
        return [*super().cases(), *counts]

    def is_over_limit(self, case: Case) -> bool:
        return case.type.endswith("_over")

    def missing(self, case: Case, traits: Traits) -> str | None:
        if reason := super().missing(case, traits):
            return reason
        wanted = amount(case, traits)
        if _parts(case)[0] == "size":
            most = _most_bytes(case.space, traits)
            return f"{wanted} bytes are more than a test can hold here" if wanted > most else None
        if traits.dialect == "cuda":
            return "CUDA has no limit on the number of constant arguments"
        if wanted > _MOST_ARGUMENTS:
            return f"{wanted} arguments are too many to test quickly"
        if wanted >= _most_arguments(traits) and not self.is_over_limit(case):
            return f"{wanted} constant arguments and an output exceed the limit on all arguments"
        return None

    def design(self, case: Case, traits: Traits, rng: Generator) -> Design:
        (quantity, level), wanted = _parts(case), amount(case, traits)
        counts = quantity == "count"
        design = _of_count(rng, wanted) if counts else _of_size(rng, case.space, wanted, traits)
        over = self.is_over_limit(case)
        is_local = case.space.startswith("local")
        # A driver may need some local memory and program-scope constants for itself.
        no_room = level == "at" and (is_local or case.space == "constant_table")
        promised = is_local if over else not no_room  # only local memory must give an error
        return replace(design, solo=True, may_refuse=over, promised=promised)


FAMILY = Limits()
