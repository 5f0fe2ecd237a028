"""One launch of a kernel: its arguments, its grid and what it must write."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np

from spacelanes.model.types import Array, Type, bits_of

POISON = 0xA5  # fills outputs and their guards before a launch
GUARD_BYTES = 1024  # on each side of an output; a multiple of every sub-buffer alignment
FENCED_BYTES = 128  # a fenced input's size is a multiple of this, so that its start is aligned

InputKind = Literal["global", "global_const", "constant"]


@dataclass(frozen=True)
class Image:
    """Makes an Input or Output an image, whose `ctype` is such as `read_only image2d_t`."""

    order: str  # as OpenCL names it, less the CL_
    order_code: int  # and numbers it, since pyopencl knows only some by name
    channel: str
    shape: tuple[int, ...]  # the width first. An array's last side counts its layers

    @staticmethod
    def use(ctype: Type | str) -> list[str]:
        """Its access and its type as the API names them, such as READ_ONLY and IMAGE2D."""
        return str(ctype).upper().removesuffix("_T").removesuffix("_DEPTH").split()


@dataclass(frozen=True)
class Input:
    """A pointer to data that the kernel reads."""

    name: str
    ctype: Type | str
    data: Array
    kind: InputKind = "global"
    fenced: bool = False  # on a CPU, reading past its end is a fault
    image: Image | None = None
    symbol: str = ""  # in CUDA: the module's variable that a constant one is copied to, if not ours


@dataclass(frozen=True)
class Value:
    """An argument passed by value: the bytes of `data`.

    Of a `sampler_t`, `data` is what clCreateSampler takes: normalized, addressing and filter.
    """

    name: str
    ctype: Type | str
    data: Array
    kind: ClassVar[str] = "value"


@dataclass(frozen=True)
class Local:
    """A pointer to local memory, whose size the host sets."""

    name: str
    ctype: Type | str
    nbytes: int
    kind: ClassVar[str] = "local"


@dataclass(frozen=True)
class Output:
    """A pointer to global memory that the kernel writes, and what it must hold afterwards.

    `expected` has one row an element and one column a lane. The comparison is bit-exact unless
    the other fields leave room.
    """

    name: str
    ctype: Type | str
    expected: Array
    background: Array | None = None  # the contents before the launch, in place of poison
    mask: Array | None = None  # the bits that count, as unsigned lanes; 0 for padding
    also: tuple[Array, ...] = ()  # other results that the spec allows, lane by lane
    whole_rows: bool = False  # all of a row's lanes must come from the same allowed result
    any_nan: bool = False  # a computed NaN matches any NaN
    relative: float = 0.0  # with `absolute`: the tolerance of inexact arithmetic
    absolute: float = 0.0
    promised: bool = True  # False where a mismatch is only a note
    unordered: bool = False  # its elements may come in any order
    labels: tuple[str, ...] = ()  # what the rows are, repeating, for messages
    spares_background: bool = False  # no store goes to the lanes that keep their old contents
    image: Image | None = None
    kind: ClassVar[str] = "global"

    @property
    def data(self) -> Array:
        """The contents before the launch. Poison differs from `expected` in every lane."""
        if self.background is not None:
            return self.background
        filled = np.full(self.expected.nbytes, POISON, np.uint8)
        poison = filled.view(self.expected.dtype).reshape(self.expected.shape)
        lanes = bits_of(poison)
        np.invert(lanes, out=lanes, where=lanes == bits_of(self.expected))
        return poison


Argument = Input | Value | Local | Output


@dataclass(frozen=True)
class Launch:
    arguments: tuple[Argument, ...]
    global_size: tuple[int, ...]
    local_size: tuple[int, ...]
    global_offset: tuple[int, ...] | None = None
    label: str = ""  # names the sub-case in messages
    follows: bool = False  # it reads what the launches before it left in the program's variables

    @property
    def outputs(self) -> list[Output]:
        return [argument for argument in self.arguments if isinstance(argument, Output)]


def uint(name: str, value: int) -> Value:
    return Value(name, Type("uint"), np.array([value], np.uint32))


def uints(name: str, values: Array) -> Input:
    """Run-time indices, which the optimiser cannot see through."""
    return Input(name, Type("uint"), values.astype(np.uint32))


def labelled(name: str, type_: Type, rows: Mapping[str, Array]) -> Output:
    """An output with n sub-cases, of which work-item `id` writes the k-th to `id * n + k`."""
    expected = np.stack(list(rows.values()), axis=1).astype(type_.dtype)
    return Output(name, type_, expected.reshape(-1, type_.lanes), labels=tuple(rows))


def tiled(arguments: Iterable[Argument], size: tuple[int, ...], tile: tuple[int, ...]) -> Launch:
    """A launch of as many whole work-groups as cover `size`."""
    rounded = tuple(each + -each % step for each, step in zip(size, tile, strict=True))
    return Launch(tuple(arguments), rounded, tile)
