"""Replaces the `%envreg` registers, which only NVIDIA's OpenCL runtime fills.

The group offset and the group count have values that CUDA knows. The global offset and the number
of dimensions become trailing parameters of the kernel, handed down to the helpers that read them.
"""

import re
from collections import Counter

from spacelanes.ptx.edits import Edits, LoweringError, refuse
from spacelanes.ptx.layout import OFFSET_ROLES
from spacelanes.ptx.module import Function, Module, packed_size, reach, round_up
from spacelanes.ptx.reader import CALL, NAME
from spacelanes.ptx.versions import parameter_limit

HIDDEN_PREFIX = "spacelanes_"
HIDDEN = dict(zip((3, 4, 5, 9), (*OFFSET_ROLES, "work_dim"), strict=True))
# OpenCL may split a range into several grids, and gives each one's first group in 0 to 2.
KNOWN = {0: "0", 1: "0", 2: "0", 6: "%nctaid.x", 7: "%nctaid.y", 8: "%nctaid.z"}

ENVREG = re.compile(r"%envreg([0-9]{1,2})(?![\w$])")


def is_cooperative_cuda(module: Module) -> bool:
    """CUDA has one use of its own: a cooperative launch puts an address in `%envreg1` and 2."""
    target = module.directive("target")
    from_opencl = target is not None and "texmode_independent" in target.value
    return not from_opencl and set(ENVREG.findall(module.code)) == {"1", "2"}


def lower_work_items(module: Module, edits: Edits) -> None:
    if "%envreg" not in module.code or is_cooperative_cuda(module):
        return
    readers: dict[str, set[str]] = {role: set() for role in HIDDEN.values()}
    for function in module.defined.values():
        for position, match in function.find(ENVREG):
            number = int(match[1])
            if number in HIDDEN:
                readers[HIDDEN[number]].add(function.name)
            elif number not in KNOWN:
                why = f"it reads {match[0]}, which no work-item function is known to use"
                raise refuse(module, function, position, why)
            new = KNOWN[number] if number in KNOWN else f"%{HIDDEN_PREFIX}{HIDDEN[number]}"
            edits.replace(position, position + len(match[0]), new)

    needs: dict[str, list[str]] = {}
    for role, names in readers.items():
        for name in reach(names, module.mentioned_by):
            needs.setdefault(name, []).append(HIDDEN_PREFIX + role)
    if tables := sorted(needs.keys() & module.variable_named.keys()):
        raise LoweringError(
            f"cannot lower '{tables[0]}': it holds the address of a function that reads %envreg"
        )
    for function in module.functions:
        if function.name in needs:
            _receive(module, function, needs[function.name], edits)
            _hand_down(module, function, needs, edits)


def _receive(module: Module, function: Function, names: list[str], edits: Edits) -> None:
    """Appends the parameters, and leaves each one's value in the register of its name."""
    kind = ".param .u32 " if function.is_kernel else ".reg .b32 %"
    listed = ",".join(f"\n\t{kind}{name}" for name in names)
    if function.parameters:
        edits.insert(function.parameters[-1].end, f",{listed}")
    elif function.parameters_end is not None:
        edits.insert(function.parameters_end, listed)
    else:
        edits.insert(function.name_end, f"({listed})")
    if not function.is_kernel or function.body_start is None:
        return
    size = round_up(packed_size(function.parameters), 4) + 4 * len(names)
    if size > parameter_limit(module):
        why = (
            f"with the hidden {', '.join(names)}, its parameters take {size} bytes, "
            f"and the limit is {parameter_limit(module)}"
        )
        raise refuse(module, function, function.start, why)
    loads = (f"\n\t.reg .b32 %{name};\n\tld.param.u32 %{name}, [{name}];" for name in names)
    edits.insert(function.body_start, "".join(loads))


def _hand_down(module: Module, caller: Function, needs: dict[str, list[str]], edits: Edits) -> None:
    helpers = {name for name in module.mentions.get(caller.name, ()) if name in needs}
    if not helpers or caller.body_start is None:
        return
    mentions = Counter(name for name in re.findall(NAME, caller.body) if name in helpers)
    for call in CALL.finditer(caller.body):
        if call["name"] not in helpers:
            continue
        mentions[call["name"]] -= 1
        registers = ", ".join(f"%{name}" for name in needs[call["name"]])
        if call["arguments"] is None:
            edits.insert(caller.body_start + call.end(), f", ({registers})")
        else:
            comma = ", " if call["arguments"].strip() else ""
            edits.insert(caller.body_start + call.end("arguments"), comma + registers)
    for name in +mentions:
        why = f"it takes the address of '{name}', which reads %envreg; only direct calls work"
        raise refuse(module, caller, caller.start, why)
