"""Turns reads through `constant` pointer arguments into reads of global memory.

`ld.const` also reads the module's own tables, and one pointer may lead to either. So addresses are
traced. A read that an argument can reach becomes global. A table that can reach such a read moves
to global memory, with all of its reads. Every other table stays in constant memory.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from spacelanes.ptx.edits import Edits, refuse
from spacelanes.ptx.module import Function, Module, reach, reverse, words_of
from spacelanes.ptx.reader import NAME
from spacelanes.ptx.versions import arch_of

_ACCESS = re.compile(r"\.const(?<=\w\.const)\b(?P<bank>\[)?[\w.:]*+(?P<operands>[^;]*+)")
_INSTRUCTION = re.compile(
    rf"(?:[\s{{}}]++|{NAME}\s*+:(?!:)|@!?{NAME}|\.loc\b[^\n]*+)*+"
    r"(?P<opcode>[a-z]\w*+)(?P<qualifiers>[\w.:]*+)\s*+(?P<first>\{[^}]*+\}|[^,]*+)(?P<rest>.*)",
    re.DOTALL,
)
_NARROW_REGISTERS = re.compile(r"\.reg\s*+\.[bsu](?:16|32)\b([^;]*+)")
_ARGUMENTS = "(arguments)"


@dataclass(frozen=True)
class _Access:
    function: Function
    position: int  # of ".const" in the opcode
    opcode: str
    address: str  # a register or a symbol


def lower_constant_reads(module: Module, kernels: list[Function], edits: Edits) -> None:
    """Rewrites all that the `.ptr .const` parameters of `kernels` can reach."""
    sharing = _sharing(module)
    scope = reach((kernel.name for kernel in kernels), sharing)
    functions = [function for name, function in module.defined.items() if name in scope]
    accesses = [access for function in functions for access in _accesses(module, function)]
    owners = [(each.name, each) for each in module.variables if each.name in scope]
    owners += [(function.name, each) for function in functions for each in function.variables]
    tables = [each for _, each in owners if each.space == "const"]
    # Tracing is slow, and where there is no table every read is of an argument.
    if traced := reach((owner for owner, each in owners if each.space == "const"), sharing):
        flow = _Flow(module, [each for each in functions if each.name in traced], traced)
        for table in tables:  # the variables of one declaration move together
            flow.join(table.name, f"(declaration {table.start})")
        addresses = {
            a: flow.node(a.function, a.address) for a in accesses if a.function.name in traced
        }
        moved = flow.spread(addresses.values())
        accesses = [each for each in accesses if each not in addresses or addresses[each] in moved]
        for start in {table.start for table in tables if table.name in moved}:
            edits.replace(start, start + len(".const"), ".global")

    arch = arch_of(module)
    load = ".global.nc" if arch and arch.number >= 32 else ".global"
    narrow = {function: _narrow_registers(function) for function in functions}
    for access in accesses:
        if access.opcode not in ("ld", "cvta"):
            why = f"'{access.opcode}.const' on a constant argument has no global form"
            raise refuse(module, access.function, access.position, f"{why}; use the bank")
        if {access.address, access.address.rstrip("0123456789") + "<"} & narrow[access.function]:
            why = f"it keeps a constant pointer in {access.address}, too short for a global address"
            raise refuse(module, access.function, access.position, f"{why}; use the bank")
        new = load if access.opcode == "ld" else ".global"
        edits.replace(access.position, access.position + len(".const"), new)


def _sharing(module: Module) -> dict[str, set[str]]:
    """For each function or variable that leads to constant data, its neighbours that do too."""
    users = [name for name, function in module.defined.items() if ".const" in function.body]
    users += [each.name for each in module.variables if each.space == "const"]
    involved = reach(users, module.mentioned_by)
    return {
        name: involved.intersection(
            [*module.mentions.get(name, ()), *module.mentioned_by.get(name, ())]
        )
        for name in involved
    }


def _accesses(module: Module, function: Function) -> Iterable[_Access]:
    for position, match in function.find(_ACCESS):
        if match["bank"]:
            raise refuse(module, function, position, "it names a numbered constant bank")
        opcode = words_of(module.code[max(0, position - 40) : position])[-1].partition(".")[0]
        operands = match["operands"]
        source = operands.partition("[")[2] or operands.rpartition(",")[2]
        address = next(iter(words_of(source)), "")
        yield _Access(function, position, opcode.rpartition(":")[2], address)


def _narrow_registers(function: Function) -> set[str]:
    """The names of registers under 64 bits; "%r<" stands for the range `%r<N>`."""
    declared = " ".join(_NARROW_REGISTERS.findall(function.body))
    return set(re.findall(rf"{NAME}<?", declared))


class _Flow:
    """Where a value may go. It errs towards "may", which costs a table its place and no more.

    All that a function stores, passes or returns is one node, its memory. A helper outside the
    scope needs no nodes: whatever it does with a value ends in its caller's memory.
    """

    def __init__(self, module: Module, functions: list[Function], scope: set[str]) -> None:
        self._edges: defaultdict[str, set[str]] = defaultdict(set)
        self._symbols = {each.name for each in module.all_variables}
        for name in scope & module.variable_named.keys():
            for pointee in module.mentions[name]:
                self._edges[pointee].add(name)
        for function in functions:
            memory = self.node(function, "(memory)")
            for name in module.mentions[function.name] & scope:
                if name in module.defined:
                    self.join(memory, self.node(module.defined[name], "(memory)"))
                elif module.mentions.get(name):  # a variable that holds addresses
                    self._edges[name].add(memory)
            for variable in function.variables:
                for pointee in variable.words:
                    self._edges[pointee].add(memory)
            self._add_body(function, memory)

    def node(self, function: Function, word: str) -> str:
        return word if word in self._symbols else f"{function.name} {word}"

    def join(self, one: str, other: str) -> None:
        self._edges[one].add(other)
        self._edges[other].add(one)

    def spread(self, addresses: Iterable[str]) -> set[str]:
        """Every node that may hold a global address once the arguments are global."""
        # Forward from an argument to a read, back from there to the tables, forward again.
        steps = {node: set(targets) for node, targets in self._edges.items()}
        for node, sources in reverse(self._edges).items():
            steps[f"<{node}"] = {f"<{source}" for source in sources}
        for address in addresses:
            steps.setdefault(address, set()).add(f"<{address}")
        for symbol in self._symbols:
            steps.setdefault(f"<{symbol}", set()).add(symbol)
        return reach([_ARGUMENTS], steps)

    def _nodes(self, function: Function, code: str) -> list[str]:
        return [self.node(function, word) for word in words_of(code) if not word[0].isdigit()]

    def _add_body(self, function: Function, memory: str) -> None:
        own = {self.node(function, each.name): each for each in function.parameters}
        for node, parameter in own.items():
            if parameter.space == "const":
                self._edges[_ARGUMENTS].add(node)
        if not function.is_kernel:  # parameters and results may be passed in registers
            for word in function.returns + [each.name for each in function.parameters]:
                self.join(self.node(function, word), memory)
        for statement in function.body.split(";"):
            if not (match := _INSTRUCTION.match(statement)):
                continue
            opcode = match["opcode"]
            targets = self._nodes(function, match["first"])
            sources = self._nodes(function, match["rest"])
            if opcode in ("st", "red"):
                targets = [memory]
            elif opcode in ("call", "atom"):
                sources, targets = [*sources, *targets, memory], [*targets, memory]
            elif opcode in ("ld", "ldu") and not own.keys() & sources:
                sources = [memory]
            step = f"{function.name} ({len(self._edges)})"
            self._edges[step].update(targets)
            for source in sources:
                self._edges[source].add(step)
