"""A kernel's signature, and the small kernels that make a compiler lay out its types."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from spacelanes.matrix.types import TYPES, Array, Type

PROBE = "spacelanes_probe"
LARGEST_STRUCT = 16384  # two of them fit the least constant memory that OpenCL allows

# A float's top two bytes when it is -1, by which its size is known.
_MINUS_ONE = {(0x00, 0xBC): "f2", (0x80, 0xBF): "f4", (0xF0, 0xBF): "f8"}


class Scalar(NamedTuple):
    offset: int
    dtype: np.dtype[Any]

    def of(self, elements: Array) -> Array:
        """A view of this scalar in each element, given as rows of bytes."""
        return elements[:, self.offset : self.offset + self.dtype.itemsize].view(self.dtype)[:, 0]


@dataclass(frozen=True)
class Element:
    """What a buffer is an array of, or the type of a value. The rest of its bytes is padding."""

    ctype: Type | str
    size: int
    scalars: tuple[Scalar, ...]

    @classmethod
    def of(cls, type_: Type) -> "Element":
        lanes = (Scalar(lane * type_.dtype.itemsize, type_.dtype) for lane in range(type_.width))
        return cls(type_, type_.size, tuple(lanes))

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        """That of its lanes, if it is a row of equal ones; otherwise it is a row of bytes."""
        first = self.scalars[0].dtype
        even = all(s.dtype == first and not s.offset % first.itemsize for s in self.scalars)
        return first if even and not self.size % first.itemsize else np.dtype(np.uint8)

    @property
    def counted(self) -> Array:
        """Bytes that are 0xff, but for the padding."""
        mask = np.zeros(self.size, np.uint8)
        for offset, dtype in self.scalars:
            mask[offset : offset + dtype.itemsize] = 0xFF
        return mask

    def has(self, kinds: str) -> bool:
        return any(scalar.dtype.kind in kinds for scalar in self.scalars)


class Declared(NamedTuple):
    """A parameter, as clGetKernelArgInfo gives it."""

    name: str
    type_name: str  # without the `*`
    kind: str  # global, global_const, constant, local or value; or image, sampler or pipe


class Parameter(NamedTuple):
    name: str
    kind: str
    element: Element


@dataclass(frozen=True)
class Signature:
    kernel: str
    parameters: Sequence[Parameter]
    required_group: Sequence[int] = ()


def _typedefs(names: Sequence[str]) -> str:
    return "".join(f"typedef __typeof__({name}) {PROBE}_{n};\n" for n, name in enumerate(names))


def naming_probe(names: Sequence[str]) -> str:
    """Writes two uints a type: its size, and its place among TYPES from 1, or else 0."""
    lines = []
    for n in range(len(names)):
        lines.append(f"{PROBE}_out[{2 * n}] = sizeof({PROBE}_{n});\n{PROBE}_out[{2 * n + 1}] = 0")
        for place, name in enumerate(TYPES, 1):
            term = f"+ {place} * __builtin_types_compatible_p({PROBE}_{n}, {name})"
            needs = {"half": "cl_khr_fp16", "double": "cl_khr_fp64"}.get(TYPES[name].scalar)
            lines.append(f"#ifdef {needs}\n{term}\n#endif" if needs and name != "half" else term)
        lines.append(";")
    body = "\n".join(lines)
    return f"\n{_typedefs(names)}kernel void {PROBE}(global uint* {PROBE}_out) {{\n{body}\n}}\n"


def layout_probe(name: str, size: int) -> str:
    """Writes a struct with every scalar -1, then one with every scalar 1.

    C hands a flat list of initialisers to the scalars in turn, so no member need be named.
    """
    return f"""
{_typedefs([name])}typedef struct {{ {PROBE}_0 whole; }} {PROBE}_box;
constant {PROBE}_box {PROBE}_data[2] = {{ {{ {"-1," * size} }}, {{ {"1," * size} }} }};
kernel void {PROBE}(global uchar* {PROBE}_out) {{
    {PROBE}_out[get_global_id(0)] = ((constant uchar*){PROBE}_data)[get_global_id(0)];
}}
"""


def laid_out(name: str, written: Array) -> Element:
    """From what `layout_probe` wrote. An integer's sign does not show, and is taken as signed."""
    minus, plus = written.reshape(2, -1).tolist()
    scalars = []
    for at, pair in enumerate(zip(minus, plus, strict=True)):
        if pair == (0xFF, 1):
            size = 1
            while size < 8 and minus[at + size : at + size + 1] == [0xFF] and not plus[at + size]:
                size += 1
            scalars.append(Scalar(at, np.dtype(f"i{size}")))
        elif pair[0] - pair[1] == 0x80 and (code := _MINUS_ONE.get((minus[at - 1], minus[at]))):
            scalars.append(Scalar(at + 1 - np.dtype(code).itemsize, np.dtype(code)))
    return Element(name, len(minus), tuple(scalars))
