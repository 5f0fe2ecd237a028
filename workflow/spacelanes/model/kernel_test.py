"""A test: a case made concrete for one device, ready for the executor."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacelanes.model.case import Case
from spacelanes.model.family import Design, Family
from spacelanes.model.inputs import Generator, generator
from spacelanes.model.launch import Input, Launch
from spacelanes.model.placement import group_size
from spacelanes.model.render import as_module, render
from spacelanes.model.traits import Dialect, Traits

NAME = "test"  # of a kernel that stands alone, and the prefix of all else that it declares


@dataclass(frozen=True)
class KernelTest:
    name: str
    kernel: str
    source: str
    launches: Sequence[Launch]
    options: tuple[str, ...] = ()  # for an OpenCL C compiler; a batch shares them
    constants: Sequence[int] = ()  # sizes of the constant objects that the source declares
    solo: bool = False
    may_refuse: bool = False
    promised: bool = True
    # For a source that uses none of its dialect's definitions: the lines that a module needs once.
    prelude: tuple[str, ...] | None = None

    @property
    def text(self) -> str:
        """Its source under the name `test`, behind the lines that it needs."""
        return "\n".join([*(self.prelude or ()), renamed(self.source, self.kernel, NAME)])

    @property
    def constant_arguments(self) -> list[Input]:
        arguments = self.launches[0].arguments
        return [each for each in arguments if isinstance(each, Input) and each.kind == "constant"]


class SuppliedFamily(Family):
    """One whose source comes from the user, and not from a template."""

    @abstractmethod
    def test(self, case: Case) -> KernelTest: ...

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """Changes with anything of the user's that decides its results."""

    def whole_test(self, case: Case, traits: Traits) -> KernelTest:
        return self.test(case)

    def design(self, case: Case, traits: Traits, rng: Generator) -> Design:
        return Design(self.test(case).launches, solo=True)


def make_test(family: Family, case: Case, traits: Traits, seed: int) -> KernelTest:
    if whole := family.whole_test(case, traits):
        return whole
    design = family.design(case, traits, generator(seed, case))
    source = render(
        family.template,
        traits.dialect,
        case.symbol,
        case=case,
        T=case.value_type,
        GROUP=group_size(traits),
        arguments=design.launches[0].arguments,
        **design.variables,
    )
    modern = design.modern or case.space in ("generic", "program_global")
    return KernelTest(
        case.name,
        case.symbol,
        source,
        design.launches,
        options=(f"-cl-std={traits.standard}",) if modern else (),
        constants=design.all_constants,
        solo=design.solo,
        may_refuse=design.may_refuse,
        promised=design.promised,
    )


def renamed(source: str, old: str, new: str) -> str:
    return re.sub(rf"\b{re.escape(old)}(?=\b|_)", new, source)


def named(test: KernelTest, name: str) -> KernelTest:
    return replace(test, name=name, kernel=name, source=renamed(test.source, test.kernel, name))


def module_source(tests: Sequence[KernelTest], dialect: Dialect) -> str:
    prelude = dict.fromkeys(f"{line}\n" for test in tests for line in test.prelude or ())
    whole = "\n".join(test.source for test in tests if test.prelude is not None)
    rest = "\n".join(test.source for test in tests if test.prelude is None)
    return "".join(prelude) + whole + (as_module(dialect, rest) if rest else "")
