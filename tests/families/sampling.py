"""Devices that declare all there is, and samples of cases."""

import zlib

from spacelanes.model.traits import Traits

_SUB_GROUPS = (
    *("extended_types", "non_uniform_vote", "ballot", "non_uniform_arithmetic"),
    *("shuffle", "shuffle_relative", "clustered_reduce", "rotate"),
)
_FEATURES = (
    *("images", "read_write_images", "subgroups", "integer_dot_product_input_4x8bit"),
    *(f"ext_fp{bits}_{space}_atomic_add" for bits in (32, 64) for space in ("global", "local")),
)
_EXTENSIONS = (
    *("int64_base_atomics", "int64_extended_atomics", "3d_image_writes", "extended_bit_ops"),
    "depth_images",
    *(f"subgroup_{name}" for name in _SUB_GROUPS),
)
EVERYTHING = Traits(
    extensions=(
        "cl_intel_required_subgroup_size",
        *(f"cl_khr_{n}" for n in _EXTENSIONS),
        *(f"__opencl_c_{n}" for n in _FEATURES),
    ),
    sub_group_sizes=(4, 8, 16, 32),
)
CUDA = Traits(dialect="cuda", version=(9, 0), max_parameter_bytes=4096)


def some(cases, count):
    """Always the same ones, in their order. A new case changes at most one of them."""
    chosen = set(sorted(cases, key=lambda case: zlib.crc32(case.name.encode()))[:count])
    return [case for case in cases if case in chosen]
