"""PTX ISA versions and targets: reading them, comparing them, and the limits that they set."""

import re
from typing import NamedTuple

from spacelanes.ptx.reader import Module, read

Isa = tuple[int, int]

CONSTANT_LIMIT = 65536
STATIC_SHARED_LIMIT = 49152


class Arch(NamedTuple):
    """`sm_90a` is Arch(90, "a"). The suffix is "a" for one chip, "f" for a family, or empty."""

    number: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"sm_{self.number}{self.suffix}"

    def runs_on(self, gpu: "Arch") -> bool:
        if self.suffix == "a":
            return self.number == gpu.number
        same_family = self.number // 10 == gpu.number // 10
        return self.number <= gpu.number and (self.suffix != "f" or same_family)


def parse_isa(text: str) -> Isa | None:
    match = re.fullmatch(r"([0-9]{1,3})\.([0-9]{1,3})", text)
    return (int(match[1]), int(match[2])) if match else None


def spell_isa(isa: Isa) -> str:
    return f"{isa[0]}.{isa[1]}"


def parse_arch(text: str) -> Arch | None:
    match = re.search(r"\b(?:sm|compute)_([0-9]{2,3})([af]?)\b", text)
    return Arch(int(match[1]), match[2]) if match else None


def isa_of(module: Module) -> Isa | None:
    version = module.directive("version")
    return parse_isa(version.value) if version else None


def arch_of(module: Module) -> Arch | None:
    target = module.directive("target")
    return parse_arch(target.value) if target else None


def parameter_limit(module: Module) -> int:
    """The bytes that a kernel's parameters may take."""
    isa, arch = isa_of(module), arch_of(module)
    return 4352 if (isa and isa < (8, 1)) or (arch and arch.number < 70) else 32764


def cap_version(text: str, isa: Isa) -> str:
    """The module with its `.version` lowered to `isa`, if it is newer."""
    version = read(text).directive("version")
    if version is None or (parse_isa(version.value) or isa) <= isa:
        return text
    return text[: version.value_start] + spell_isa(isa) + text[version.end :]
