"""The loads and stores in each kernel: evidence of the space and width that it really uses."""

import re
from collections import Counter
from dataclasses import dataclass

from spacelanes.ptx.reader import read

_OPCODE = re.compile(r"[\s;{}:]((?:ldu?|st)\.[\w.:]++)")


@dataclass(frozen=True)
class Accesses:
    loads: Counter[str]
    stores: Counter[str]


def accesses(text: str) -> dict[str, Accesses]:
    """How often each opcode stands in each kernel. A callee counts once, however often called."""
    module = read(text)
    own = {name: Counter(_OPCODE.findall(f" {f.body}")) for name, f in module.defined.items()}
    found = {}
    for kernel in module.kernels:
        found[kernel.name] = total = Accesses(Counter(), Counter())
        for function in module.with_callees(kernel):
            for opcode, count in own[function.name].items():
                (total.stores if opcode.startswith("st") else total.loads)[opcode] += count
    return found
