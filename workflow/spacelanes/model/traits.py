"""What a device and its language declare before any kernel runs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Dialect = Literal["opencl", "cuda"]

IMAGES = "__opencl_c_images"  # of any version of OpenCL
# What OpenCL C 2.0 always has, and 3.0 made optional.
_FEATURES_OF_2 = tuple(
    f"__opencl_c_{name}"
    for name in (
        *("atomic_order_acq_rel", "atomic_order_seq_cst", "atomic_scope_device"),
        *("program_scope_global_variables", "work_group_collective_functions"),
    )
)


@dataclass(frozen=True)
class Traits:
    """The defaults have every optional feature, and the least limits that OpenCL 1.2 allows."""

    dialect: Dialect = "opencl"
    # Of OpenCL, as the device or the front end declares it. In CUDA, the compute capability.
    version: tuple[int, int] = (3, 0)
    extensions: tuple[str, ...] = ()  # and OpenCL C's features, such as __opencl_c_images
    fp16: bool = True
    fp64: bool = True
    int64: bool = True
    half_functions: bool = True  # False where the compiler has `half`, and its library does not
    subnormal_functions: bool = True  # False where its library may flush what the device keeps
    half_subnormals: bool = True
    float_subnormals: bool = True
    generic_standard: str = "CL2.0"  # the -cl-std that has generic pointers; empty if none has
    max_constant_bytes: int = 65536
    max_constant_arguments: int = 8
    max_initialisers: int | None = None  # of one array, where the compiled form has a limit
    max_local_bytes: int = 32768
    max_parameter_bytes: int = 1024
    max_group_size: int = 256
    address_bits: int = 64
    little_endian: bool = True
    max_group_shape: tuple[int, ...] = (1024, 1024, 64)  # the limit in each dimension
    sub_group_sizes: tuple[int, ...] = ()  # those that a kernel may demand
    # What the embedded profile may give up. Any device may lack half's infinities and NaNs.
    embedded: bool = False
    float_rounds_to_zero: bool = False
    float_inf_nan: bool = True
    half_inf_nan: bool = True

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Traits":
        fields: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in stored.items()}
        return cls(**fields)

    @property
    def standard(self) -> str:
        """The -cl-std of OpenCL C 2.0 or later, if there is one."""
        return self.generic_standard or ("CL3.0" if self.version >= (3, 0) else "")

    def has(self, *names: str) -> bool:
        """Whether all these extensions and features are there."""
        implied = _FEATURES_OF_2 if self.standard == "CL2.0" else ()
        return all(name in self.extensions or name in implied for name in names)

    def undeclared(self, *names: str) -> str | None:
        """Why one of these extensions and features is not available, if one is not."""
        return next((f"{name} is not declared" for name in names if not self.has(name)), None)

    def lacks(self, scalar: str) -> str | None:
        """Why the scalar type is not available, if it is not."""
        if scalar == "half" and not self.fp16:
            return "cl_khr_fp16 is not declared"
        if scalar == "double" and not self.fp64:
            return "cl_khr_fp64 is not declared"
        if scalar in ("long", "ulong") and not self.int64:
            return "64-bit integers are not declared"
        return None

    def lacks_functions(self, scalar: str) -> str | None:
        """Why no built-in function takes the scalar type, if none does."""
        if scalar == "half" and self.fp16 and not self.half_functions:
            return "the library was built without cl_khr_fp16"
        return self.lacks(scalar)

    def keeps_subnormals(self, scalar: str) -> bool:
        return {"half": self.half_subnormals, "float": self.float_subnormals}.get(scalar, True)

    def has_inf_nan(self, scalar: str) -> bool:
        return {"half": self.half_inf_nan, "float": self.float_inf_nan}.get(scalar, True)

    @property
    def longest_group(self) -> int:
        """The most work-items in a group of one dimension."""
        return min(self.max_group_size, self.max_group_shape[0])

    def fitted_group(self, shape: Sequence[int]) -> tuple[int, ...]:
        """The shape, with its longest sides cut down to divisors until the device allows it."""

        def divisor(side: int, most: int) -> int:
            return next(each for each in range(min(side, most), 0, -1) if side % each == 0)

        sides = list(map(divisor, shape, self.max_group_shape))
        while math.prod(sides) > self.max_group_size:
            longest = sides.index(max(sides))
            sides[longest] = divisor(shape[longest], sides[longest] - 1)
        return tuple(sides)
