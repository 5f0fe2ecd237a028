"""Reads, lowers and diagnoses PTX: text in, text out."""

from spacelanes.ptx.edits import LoweringError
from spacelanes.ptx.layout import Arrangement, KernelLayout, Layout, LayoutError, ParameterLayout
from spacelanes.ptx.lowering import Constants, Lowered, lower
from spacelanes.ptx.memory_access import Accesses, accesses
from spacelanes.ptx.versions import cap_version

__all__ = [
    "Accesses",
    "Arrangement",
    "Constants",
    "KernelLayout",
    "Layout",
    "LayoutError",
    "Lowered",
    "LoweringError",
    "ParameterLayout",
    "accesses",
    "cap_version",
    "lower",
]
