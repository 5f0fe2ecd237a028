"""What a launcher must know of a lowered module, and the arithmetic of one launch."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from types import MappingProxyType
from typing import Literal

from spacelanes.errors import UsageError
from spacelanes.ptx.module import round_up
from spacelanes.ptx.versions import STATIC_SHARED_LIMIT

MAX_ALIGNMENT = 128  # that of long16 and double16, OpenCL's widest types
OFFSET_ROLES = ("global_offset_x", "global_offset_y", "global_offset_z")

Role = Literal[
    "plain",  # passed as it always was
    "local",  # an offset into the dynamic shared memory
    "constant",  # a device pointer
    "bank",  # an offset into the bank
    "global_offset_x",
    "global_offset_y",
    "global_offset_z",
    "work_dim",
]


class LayoutError(UsageError):
    """The arguments of a launch do not fit."""


@dataclass(frozen=True)
class ParameterLayout:
    position: int
    name: str
    role: Role
    size: int  # of the parameter itself
    alignment: int | None = None  # of the segment that a `local` or `bank` parameter points to


@dataclass(frozen=True)
class Arrangement:
    parameters: dict[int, bytes]  # the value of each parameter that lowering replaced or appended
    shared_bytes: int  # dynamic shared memory
    bank_offsets: dict[int, int]  # where in the bank to copy each constant argument
    needs_opt_in: bool  # set MAX_DYNAMIC_SHARED_SIZE_BYTES to shared_bytes before the launch


@dataclass(frozen=True)
class KernelLayout:
    name: str
    parameters: tuple[ParameterLayout, ...]
    static_shared_bytes: int
    bank_bytes: int
    tests_for_null: bool  # it compares a 64-bit value with 0, so no segment may start at 0

    def arrange(
        self,
        sizes: Mapping[int, int],
        *,
        global_offset: Sequence[int] = (),
        work_dim: int,
        shared_limit: int,
        alignments: Mapping[int, int] = MappingProxyType({}),
    ) -> Arrangement:
        """Places the arguments of one launch. `sizes` and `alignments` are by position."""
        room = shared_limit - self.static_shared_bytes
        local_offsets, shared_bytes = self._place("local", sizes, alignments, room)
        if shared_bytes > room:
            raise LayoutError(
                f"'{self.name}' needs {self.static_shared_bytes + shared_bytes} bytes of shared "
                f"memory ({shared_bytes} for its local arguments, with padding, and "
                f"{self.static_shared_bytes} for its own arrays), but the device's limit is "
                f"{shared_limit}"
            )
        bank_offsets, bank_bytes = self._place("bank", sizes, alignments, self.bank_bytes)
        if bank_bytes > self.bank_bytes:
            raise LayoutError(
                f"the constant arguments of '{self.name}' overflow the bank: with padding they "
                f"take {bank_bytes} bytes, and it holds {self.bank_bytes}. Lower the module with "
                "constants passed as pointers, which have no such limit"
            )
        values = local_offsets | bank_offsets | self._hidden_values(global_offset, work_dim)
        return Arrangement(
            parameters={
                position: value.to_bytes(self.parameters[position].size, "little")
                for position, value in sorted(values.items())
            },
            shared_bytes=shared_bytes,
            bank_offsets=bank_offsets,
            needs_opt_in=self.static_shared_bytes + shared_bytes > STATIC_SHARED_LIMIT,
        )

    def _place(
        self, role: Role, sizes: Mapping[int, int], alignments: Mapping[int, int], room: int
    ) -> tuple[dict[int, int], int]:
        """The offset of each segment, and the end of the last."""
        segments = {}
        for parameter in self.parameters:
            if parameter.role != role:
                continue
            position = parameter.position
            size, extra = sizes.get(position, 0), alignments.get(position, 1)
            if size <= 0:
                raise LayoutError(f"argument {position} of '{self.name}' needs a size above 0")
            if extra <= 0 or MAX_ALIGNMENT % extra:
                raise LayoutError(
                    f"argument {position} of '{self.name}' cannot be aligned to {extra} bytes: "
                    f"alignments are powers of two up to {MAX_ALIGNMENT}"
                )
            segments[position] = (int(size), max(parameter.alignment or 1, int(extra)))
        # The block may itself be at address 0, which is NULL. Its first byte is therefore left
        # free, unless the room is needed and the kernel has no test that could tell.
        offsets, end = _pack(segments, start=1)
        if end > room and not self.tests_for_null:
            return _pack(segments, start=0)
        return offsets, end

    def _hidden_values(self, global_offset: Sequence[int], work_dim: int) -> dict[int, int]:
        if not 1 <= work_dim <= 3 or len(global_offset) > 3:
            raise LayoutError(f"a launch of '{self.name}' must have one to three dimensions")
        by_role = dict(zip(OFFSET_ROLES, [*global_offset, 0, 0, 0], strict=False))
        by_role["work_dim"] = work_dim
        values = {p.position: int(by_role[p.role]) for p in self.parameters if p.role in by_role}
        if not all(0 <= value < 2**31 for value in values.values()):
            raise LayoutError(
                f"the global offset {tuple(global_offset)} does not fit the signed 32-bit "
                f"registers in which '{self.name}' reads it"
            )
        return values


@dataclass(frozen=True)
class Layout:
    kernels: dict[str, KernelLayout]
    bank_symbol: str | None  # the array to find with cuModuleGetGlobal, if the module has one

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2) + "\n"


def _pack(segments: Mapping[int, tuple[int, int]], start: int) -> tuple[dict[int, int], int]:
    offsets, end = {}, start
    for position, (size, alignment) in segments.items():
        offsets[position] = round_up(end, alignment)
        end = offsets[position] + size
    return offsets, end if offsets else 0
