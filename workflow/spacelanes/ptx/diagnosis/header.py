"""Rules for `.version`, `.target` and `.address_size`."""

import re
from collections.abc import Iterator

from spacelanes.ptx.diagnosis.problems import (
    INVALID_IMAGE,
    UNSUPPORTED_VERSION,
    Problem,
    Repair,
    Target,
)
from spacelanes.ptx.module import Directive, Module
from spacelanes.ptx.reader import blank
from spacelanes.ptx.versions import FIRST_ISA, Arch, Isa, arch_of, isa_of, spell_isa

_DOUBLE = re.compile(r"\.f64\b")
_ORDER = "A module starts with `.version`, `.target` and `.address_size 64`, in that order."


def check_header(module: Module, target: Target) -> Iterator[Problem]:
    yield from _missing(module)
    yield from _repeated(module)
    isa, arch = isa_of(module), arch_of(module)
    version, declared = module.directive("version"), module.directive("target")
    if version and isa:
        yield from _version(module, version, isa, target)
    if declared and arch:
        yield from _target(module, declared, arch, target)
    size = module.directive("address_size")
    if size and size.value == "32":
        yield Problem(
            "address-size",
            module.line(size.start),
            "The module uses 32-bit addresses. CUDA's pointers have 64 bits.",
            "Compile for 64 bits (LLVM: the nvptx64 triple; nvcc: -m64), which gives "
            "`.address_size 64` and .u64 pointers. Changing this line alone is not enough.",
            log="32-Bit ABI (--machine 32 or 32-Bit addressing) is not supported"
            if target.arch.number >= 90
            else "32-Bit compilation is no longer supported",
            repairs=((size.value_start, size.end, "64"),),
        )


def repair_header(module: Module, arch: Arch, newest: Isa) -> list[Repair]:
    """Edits for a header that the assembler can read, with `arch` if the module names no target."""
    version, declared = module.directive("version"), module.directive("target")
    isa = min(max(isa_of(module) or newest, FIRST_ISA.get(str(arch), (1, 0))), newest)
    new = f".version {spell_isa(isa)} "
    if version and declared and not any(_missing(module)):
        return [(version.start, version.end, new)]
    value = " ".join(declared.value.split()) if declared else ""
    old = [_erase(module, each) for each in (version, declared) if each]
    return [(0, 0, f"{new}.target {value or arch} "), *old]


def _erase(module: Module, directive: Directive) -> Repair:
    return directive.start, directive.end, blank(module.text[directive.start : directive.end])


def _missing(module: Module) -> Iterator[Problem]:
    version, declared = module.directive("version"), module.directive("target")
    before = module.code[: version.start] if version else ""
    if not version or not isa_of(module) or re.sub(r"#.*", "", before).strip():
        if not version:
            message = "There is no .version, so the driver does not take the file for PTX."
        elif not isa_of(module):
            message = f"'{version.value}' is no version: it takes the form 8.0."
        else:
            message = ".version is not the first thing in the file; only comments may precede it."
        line = module.line(version.start) if version else 1
        log = "Binary format for key='0', ident='' is not recognized"
        yield Problem("missing-version", line, message, _ORDER, INVALID_IMAGE, log)
    if not declared or not declared.value:
        line = module.line(version.start) if version else 1
        message = "There is no .target to say which GPUs the module is for."
        log = "Missing .target directive at start of file"
        yield Problem("missing-target", line, message, _ORDER, log=log)


def _repeated(module: Module) -> Iterator[Problem]:
    if again := module.directives.get("version", [])[1:]:
        later = [each for kind in module.directives.values() for each in kind]
        yield Problem(
            "repeated-header",
            module.line(again[0].start),
            "A second .version: two modules have been joined end to end.",
            "Load each module by itself, link them with nvlink, or keep only the first header.",
            log="Parsing error near '.version': syntax error",
            repairs=tuple(_erase(module, each) for each in later if each.start >= again[0].start),
        )


def _version(module: Module, version: Directive, isa: Isa, target: Target) -> Iterator[Problem]:
    line, arch = module.line(version.start), arch_of(module)
    if target.isa and isa > target.isa:
        newest = spell_isa(target.isa)
        yield Problem(
            "version-too-new",
            line,
            f"The module is PTX {version.value}, and the driver reads versions up to {newest}.",
            f"Update the driver, or compile with an older toolkit (LLVM: -mattr=+ptx"
            f"{newest.replace('.', '')}). If no newer feature is used, write `.version {newest}`.",
            UNSUPPORTED_VERSION,
            f"Unsupported .version {version.value}; current version is '{newest}'",
        )
    first = FIRST_ISA.get(str(arch))
    if first and isa < first:
        yield Problem(
            "version-too-old",
            line,
            f"PTX {version.value} is older than the module's .target {arch}, which came with "
            f"PTX {spell_isa(first)}.",
            f"Write `.version {spell_isa(first)}` or later (LLVM: -mattr=+ptx{first[0]}{first[1]})"
            ", or name an older target.",
            log=f"PTX .version {version.value} does not support .target {arch}",
        )


def _target(module: Module, declared: Directive, arch: Arch, target: Target) -> Iterator[Problem]:
    line, gpu = module.line(declared.start), Arch(target.arch.number)
    if not arch.runs_on(gpu):
        too_new = arch.number > gpu.number
        why = "a newer GPU" if too_new else "one chip or family alone"
        yield Problem(
            "target-too-new" if too_new else "target-mismatch",
            line,
            f".target {arch} is for {why}, and cannot run on {gpu}.",
            f"Compile for {gpu} or older (LLVM: -mcpu={gpu}; nvcc: -arch={gpu}). To check for "
            f"another GPU, pass --arch {arch}.",
            log="SM version specified by .target is higher than default SM version assumed"
            if too_new
            else f"PTX with .target '{arch}' cannot be compiled for architecture '{gpu}'",
        )
    if arch.number < 13 and (double := _DOUBLE.search(module.code)):
        yield Problem(
            "double-on-old-target",
            module.line(double.start()),
            f"The module uses doubles (.f64), but its .target {arch} on line {line} has none: "
            "they came with sm_13. An assembler may demote them to floats without an error.",
            f"Name a real target, such as `.target {gpu}` (LLVM: -mcpu={gpu}; old releases "
            "default to sm_10), and drop any map_f64_to_f32.",
            code=0,
        )
