"""Cites the specification. Numbers are the unified OpenCL C's, which defines every version."""

import re
from collections.abc import Iterable

from spacelanes.findings.constructs import INITIALISER, NOINLINE, constructs, functions
from spacelanes.model.family import Family
from spacelanes.model.traits import Traits

MUST_RUN = "A valid kernel must build and run"

_SECTIONS = {
    "Supported Data Types": "6.3",
    "The half Data Type": "6.3.1.2",
    "Built-in Vector Data Types": "6.3.2",
    "Alignment of Types": "6.3.5",
    "Vector Literals": "6.3.6",
    "Vector Components": "6.3.7",
    "Aliasing Rules": "6.3.8",
    "Explicit Conversions": "6.4.3",
    "Reinterpreting Types Using Unions": "6.4.4.1",
    "Operators": "6.5",
    "Arithmetic Operators": "6.5.1",
    "Unary Operators": "6.5.2",
    "Relational Operators": "6.5.4",
    "Equality Operators": "6.5.5",
    "Bitwise Operators": "6.5.6",
    "Logical Operators": "6.5.7",
    "Unary Logical Operator": "6.5.8",
    "Ternary Selection Operator": "6.5.9",
    "Shift Operators": "6.5.10",
    "Address Space Qualifiers": "6.7",
    "Initialization": "6.7.7",
    "Specifying Attributes of Types": "6.13.1",
    "Work-Item Functions": "6.15.1",
    "Math Functions": "6.15.2",
    "Integer Functions": "6.15.3",
    "Extended Bit Operations": "6.15.3.1",
    "Common Functions": "6.15.4",
    "Geometric Functions": "6.15.5",
    "Relational Functions": "6.15.6",
    "Vector Data Load and Store Functions": "6.15.7",
    "Synchronization Functions": "6.15.8",
    "Async Copies": "6.15.11",
    "OpenCL C 1.x Legacy Atomics": "6.15.12.8",
    "Miscellaneous Vector Functions": "6.15.13",
    "Work-group Collective Functions": "6.15.16",
    "Sub-Group Functions": "6.15.20",
    "Relative Error as ULPs": "7.4",
}
# What both languages take from C: its section in C99, and in C++20.
_FROM_C = {
    "Function calls": ("6.5.2.2", "expr.call"),
    "Simple assignment": ("6.5.16.1", "expr.ass"),
    "Selection statements": ("6.8.4", "stmt.select"),
    "Iteration statements": ("6.8.5", "stmt.iter"),
    "Jump statements": ("6.8.6", "stmt.jump"),
}
_TITLE = re.compile(rf"(?:(?<=OpenCL C, )|(?<=; ))({'|'.join(_SECTIONS)})")
_OF_CONSTRUCTS = {
    INITIALISER: "An initialiser gives an object its value (C99 6.7.8; OpenCL C, Initialization)",
    NOINLINE: "A parameter gets the value of its argument, and a call that of the function's "
    "`return` (C99 6.5.2.2, 6.8.6.4)",
}


def _cited(title: str, traits: Traits) -> str:
    """Titles are OpenCL C's or C99's, but for what only CUDA has. Empty if CUDA lacks it."""
    is_cuda = traits.dialect == "cuda"
    if title in _FROM_C:
        in_c, in_cpp = _FROM_C[title]
        return f"C++20 [{in_cpp}]" if is_cuda else f'C99 {in_c} "{title}"'
    if title not in _SECTIONS:
        return f'"{title}"'
    if is_cuda:
        return "C++20 [expr]" if re.search("Operator|Conversion", title) else ""
    return f'{_SECTIONS[title]} "{title}"'


def of_sections(titles: Iterable[str], traits: Traits) -> str:
    """For a generated kernel."""
    cited = filter(None, (_cited(title, traits) for title in titles))
    language = "OpenCL C" if traits.dialect == "opencl" else "CUDA C++"
    see = " and ".join(list(dict.fromkeys(cited))[:2])
    return f"{language} fixes this kernel's result" + f": see {see}" * bool(see)


def numbered(rule: str) -> str:
    """With its number before each section's title."""
    return _TITLE.sub(lambda title: f"{_SECTIONS[title[0]]} {title[0]}", rule)


def of_kernel(source: str, family: Family, traits: Traits) -> str:
    """The family's own rule, unless shrinking has left a plainer construct and no built-in."""
    left = [] if functions(source) else sorted(constructs(source))
    rule = numbered(_OF_CONSTRUCTS[left[0]] if left else family.rule)
    return rule + ". The CUDA C++ kernel spells out the same" * (traits.dialect == "cuda")
