"""A module's outline, as the reader finds it. Every position is an index into its text."""

import array
import bisect
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

_SEPARATORS = str.maketrans(dict.fromkeys(",;()[]{}+-*=<>|!@&~", " "))


@dataclass(frozen=True)
class Directive:
    value: str
    start: int
    value_start: int
    end: int


@dataclass(frozen=True)
class Parameter:
    name: str
    start: int
    end: int
    size: int
    alignment: int
    words: str  # everything before the name, such as ".param .u64 .ptr .global .align 4"
    space: str | None  # where a `.ptr` parameter points: "generic" if it does not say
    pointee_alignment: int


@dataclass(frozen=True)
class Variable:
    name: str
    space: str
    start: int  # of the space's directive, which the variables of one declaration share
    size: int
    alignment: int
    extern: bool
    words: frozenset[str]  # of its initialiser


@dataclass(eq=False)
class Function:
    name: str
    is_kernel: bool
    extern: bool
    start: int
    name_end: int
    returns: list[str]  # the words that declare its results
    parameters: list[Parameter]
    parameters_end: int | None  # the closing parenthesis, if there is a list
    body_start: int | None  # just after the opening brace; None for a mere declaration
    body: str = field(repr=False)
    variables: list[Variable]  # the .const and .shared ones declared in the body
    end: int

    @cached_property
    def words(self) -> frozenset[str]:
        """Every opcode, register and symbol in the body."""
        return frozenset(words_of(self.body))

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
        """Each match in the body, with its position in the module."""
        for match in pattern.finditer(self.body):
            yield (self.body_start or 0) + match.start(), match


@dataclass
class Module:
    text: str = field(repr=False)
    code: str = field(repr=False)  # the text with comments and strings blanked
    directives: dict[str, list[Directive]] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)  # declarations too
    variables: list[Variable] = field(default_factory=list)  # at module scope
    unclosed: int | None = None  # a brace that is never closed

    def directive(self, name: str) -> Directive | None:
        return next(iter(self.directives.get(name, ())), None)

    @cached_property
    def defined(self) -> dict[str, Function]:
        return {each.name: each for each in self.functions if each.body_start is not None}

    @cached_property
    def kernels(self) -> list[Function]:
        return [each for each in self.defined.values() if each.is_kernel]

    @cached_property
    def variable_named(self) -> dict[str, Variable]:
        return {each.name: each for each in self.variables}

    @cached_property
    def all_variables(self) -> list[Variable]:
        return self.variables + [each for f in self.defined.values() for each in f.variables]

    @cached_property
    def mentions(self) -> dict[str, frozenset[str]]:
        """For each function and variable, the helpers and module variables that it names."""
        symbols = {each.name for each in self.functions if not each.is_kernel}
        symbols.update(self.variable_named)
        graph = {each.name: each.words & symbols for each in self.variables}
        for name, function in self.defined.items():
            graph[name] = function.words & symbols if symbols else frozenset()
        return graph

    @cached_property
    def mentioned_by(self) -> dict[str, list[str]]:
        return reverse(self.mentions)

    def with_callees(self, function: Function) -> list[Function]:
        names = reach([function.name], self.mentions)
        return [self.defined[name] for name in sorted(names) if name in self.defined]

    def variables_of(self, kernel: Function, space: str) -> list[Variable]:
        """The variables in `space` that a kernel or its callees declare or name, in file order."""
        found: list[Variable] = []
        for name in reach([kernel.name], self.mentions):
            if name in self.defined:
                found += self.defined[name].variables
            elif name in self.variable_named:
                found.append(self.variable_named[name])
        return sorted((v for v in found if v.space == space), key=lambda v: (v.start, v.name))

    @cached_property
    def _line_ends(self) -> Sequence[int]:
        return array.array("I", (match.start() for match in re.finditer("\n", self.text)))

    def line(self, position: int) -> int:
        return bisect.bisect_left(self._line_ends, position) + 1


def words_of(code: str) -> list[str]:
    return code.translate(_SEPARATORS).split()


def reach(starts: Iterable[str], edges: Mapping[str, Iterable[str]]) -> set[str]:
    """The starts, and every node that can be reached from them."""
    seen = set(starts)
    pending = list(seen)
    while pending:
        for node in edges.get(pending.pop(), ()):
            if node not in seen:
                seen.add(node)
                pending.append(node)
    return seen


def reverse(edges: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    backward: dict[str, list[str]] = {}
    for source, targets in edges.items():
        for target in targets:
            backward.setdefault(target, []).append(source)
    return backward


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def packed_size(items: Iterable[Variable | Parameter]) -> int:
    """The bytes that the items take, one after another and each aligned."""
    size = 0
    for item in items:
        size = round_up(size, item.alignment) + item.size
    return size
