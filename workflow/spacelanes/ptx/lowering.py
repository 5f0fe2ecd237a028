"""Rewrites PTX made from OpenCL C so that the CUDA driver loads it and runs it rightly.

A lowered parameter says in its name what it has become, as in `k_param_1$local16`. The layout is
read back from those names, so the text alone is enough, and lowering it again changes nothing.
"""

import re
from dataclasses import dataclass
from typing import Literal, cast

from spacelanes.errors import choose
from spacelanes.ptx.constants import lower_constant_reads
from spacelanes.ptx.edits import Edits, LoweringError, refuse
from spacelanes.ptx.layout import MAX_ALIGNMENT, KernelLayout, Layout, ParameterLayout, Role
from spacelanes.ptx.module import Function, Module, Parameter, packed_size, round_up
from spacelanes.ptx.reader import NAME, read
from spacelanes.ptx.versions import CONSTANT_LIMIT
from spacelanes.ptx.work_items import HIDDEN, HIDDEN_PREFIX, lower_work_items

Constants = Literal["pointer", "bank"]

POOL = "spacelanes_local"
BANK = "spacelanes_bank"

_HIDDEN_ROLES = {HIDDEN_PREFIX + role: role for role in HIDDEN.values()}
_LOWERED_NAME = re.compile(r"\$(local|bank|constant)([0-9]{0,3})\Z")
_PARAMETER_LOAD = re.compile(
    r"ld\.param(?:::entry)?(?P<vector>\.v2)?\.(?P<kind>[bsuf])(?P<bits>8|16|32|64)\s*+"
    rf"(?P<target>\{{[^{{}}]*+\}}|{NAME})\s*+,\s*+"
    rf"\[\s*+(?P<name>{NAME})\s*+(?:\+\s*+(?P<offset>[0-7])\s*+)?\]\s*+;"
)
_NAMED_ACCESS = re.compile(r"\b(?:ld|st)\.(?:volatile\.)?(shared|const)\b")
_GUARD = re.compile(rf"@\s*+!?\s*+{NAME}\s*+\Z")
_NULL_TEST = re.compile(r"setp\.(?:eq|ne)\.[bsu]64\s[^;\n]{0,200}?[\s,]0\s*+[;,]")


@dataclass(frozen=True)
class Lowered:
    ptx: str
    layout: Layout


def lower(text: str, constants: Constants = "pointer") -> Lowered:
    """The module, fit for the CUDA driver, and how to launch its kernels."""
    in_bank = choose("way to pass constants", constants, ("pointer", "bank")) == "bank"
    module = read(text.removeprefix("\ufeff").rstrip("\0"))
    header_end = _check_module(module)
    _check_pointers_are_marked(module)
    edits = Edits(module.text)
    roles = {"shared": "local", "const": "bank" if in_bank else "constant"}
    users: dict[str, list[Function]] = {"local": [], "bank": [], "constant": []}
    for kernel in (each for each in module.functions if each.is_kernel):
        for role in _lower_parameters(module, kernel, roles, edits):
            users[role].append(kernel)
    if users["local"]:
        _check_no_dynamic_shared(module, users["local"])
        if POOL not in module.variable_named:
            edits.insert(header_end, f"\n\n.extern .shared .align {MAX_ALIGNMENT} .b8 {POOL}[];")
    if users["bank"] and BANK not in module.variable_named:
        size = _bank_size(module, users["bank"][0])
        edits.insert(header_end, f"\n\n.visible .const .align {MAX_ALIGNMENT} .b8 {BANK}[{size}];")
    if users["constant"]:
        lower_constant_reads(module, users["constant"], edits)
    lower_work_items(module, edits)
    ptx = edits.apply()
    return Lowered(ptx, _layout(module if ptx == module.text else read(ptx)))


def _check_module(module: Module) -> int:
    """Where the header ends, in a module that is whole enough to lower."""
    if "\0" in module.text:
        raise LoweringError("cannot lower this: it holds NUL bytes, so it is not PTX text")
    if not (module.directive("version") and module.directive("target")):
        raise LoweringError("cannot lower this: it lacks the .version and .target that start PTX")
    if module.unclosed is not None:
        line = module.line(module.unclosed)
        raise LoweringError(f"line {line}: cannot lower the module: this brace is never closed")
    if module.code.count(".entry") > sum(each.is_kernel for each in module.functions):
        raise LoweringError("cannot lower the module: the signature of an .entry is malformed")
    size = module.directive("address_size")
    if size and size.value != "64":
        raise LoweringError(
            f"line {module.line(size.start)}: cannot lower a module with .address_size "
            f"{size.value}: CUDA's pointers have 64 bits. Compile for nvptx64"
        )
    return max(directives[0].end for directives in module.directives.values())


def _check_pointers_are_marked(module: Module) -> None:
    """For other targets LLVM leaves `.ptr` out, and then no parameter says where it points."""
    parameters = [each for kernel in module.kernels for each in kernel.parameters]
    if any(each.space or _LOWERED_NAME.search(each.name) for each in parameters):
        return
    declared = {each.space for each in module.all_variables}
    for kernel in module.kernels:
        for position, access in kernel.find(_NAMED_ACCESS):
            if access[1] not in declared:
                why = f"it reaches .{access[1]} memory through a parameter that has no .ptr"
                raise refuse(module, kernel, position, f"{why}. Compile for nvptx64-nvidia-nvcl")


def _lower_parameters(
    module: Module, kernel: Function, roles: dict[str, str], edits: Edits
) -> set[str]:
    """Rewrites a kernel's local and constant pointer parameters, and gives their roles."""
    lowered: dict[str, tuple[Parameter, str, str]] = {}
    for parameter in kernel.parameters:
        if why := _obstacle(parameter, roles):
            raise refuse(module, kernel, parameter.start, f"parameter '{parameter.name}' {why}")
        if parameter.space not in roles:
            continue
        role, alignment = roles[parameter.space], parameter.pointee_alignment
        if role == "constant":
            name = f"{parameter.name}${role}"
            words = parameter.words.replace(".const", ".global")
        else:
            # LLVM writes `.align 1` when it no longer knows the type, whatever the type is.
            name = f"{parameter.name}${role}{MAX_ALIGNMENT if alignment == 1 else alignment}"
            words = f".param .u{8 * parameter.size} "
        edits.replace(parameter.start, parameter.end, words + name)
        lowered[parameter.name] = (parameter, role, name)
    if not lowered:
        return set()

    rebased = set()
    for position, load in kernel.find(_PARAMETER_LOAD):
        if load["name"] not in lowered:
            continue
        parameter, role, name = lowered[load["name"]]
        if role != "constant":
            before = kernel.body[max(0, load.start() - 200) : load.start()]
            guard = found[0] if (found := _GUARD.search(before)) else ""
            if new := _rebase(load, guard, parameter, name, POOL if role == "local" else BANK):
                edits.replace(position - len(guard), position + len(load[0]), new)
                rebased.add(position + load.start("name") - load.start())
    for position, name in _uses(kernel, list(lowered)):
        if lowered[name][1] == "constant":
            edits.replace(position, position + len(name), lowered[name][2])
        elif position not in rebased:
            why = f"it uses the pointer parameter '{name}' other than in a plain ld.param"
            raise refuse(module, kernel, position, why)
    return {role for _, role, _ in lowered.values()}


def _obstacle(parameter: Parameter, roles: dict[str, str]) -> str | None:
    if re.search(r"\.(?:tex|surf|sampler)ref\b", parameter.words):
        return "is an image or a sampler, which CUDA cannot pass"
    if parameter.space in (None, "generic", "global"):
        return None
    if parameter.space not in roles:
        return f"points to .{parameter.space}, which no launch can supply"
    if roles[parameter.space] == "constant":
        return None if parameter.size == 8 else "is too short for a global address; use the bank"
    if parameter.size not in (4, 8):
        return "has neither 32 nor 64 bits"
    if MAX_ALIGNMENT % parameter.pointee_alignment:
        return f"asks for .align {parameter.pointee_alignment}, and the most is {MAX_ALIGNMENT}"
    return None


def _uses(kernel: Function, names: list[str]) -> list[tuple[int, str]]:
    """Where the body holds each name as a whole word."""
    pattern = re.compile(rf"(?:{'|'.join(map(re.escape, names))})(?![\w$])")
    return [
        (position, match[0])
        for position, match in kernel.find(pattern)
        if not re.match(r"[\w$%.]", kernel.body[max(0, match.start() - 1) : match.start()])
    ]


def _rebase(load: re.Match[str], guard: str, parameter: Parameter, name: str, base: str) -> str:
    """In place of a load of (part of) a pointer, the same part of base + offset; "" if unknown."""
    bits, offset = int(load["bits"]) * (2 if load["vector"] else 1), int(load["offset"] or 0)
    if offset + bits // 8 > parameter.size or (
        bits < 64 and (load["vector"] or load["kind"] == "f")
    ):
        return ""
    pointer, start = "%spacelanes_pointer", "%spacelanes_base"
    steps = [
        f".reg .b64 {pointer}, {start}",
        f"ld.param.u{8 * parameter.size} {pointer}, [{name}]",
        f"mov.u64 {start}, {base}",
        f"add.u64 {pointer}, {pointer}, {start}",
    ]
    if offset:
        steps.append(f"shr.u64 {pointer}, {pointer}, {8 * offset}")
    move = "mov.b64" if bits == 64 else f"cvt.{load['kind'].replace('b', 'u')}{bits}.u64"
    steps.append(f"{guard}{move} {load['target']}, {pointer}")
    return "{" + "".join(f"\n\t\t{step};" for step in steps) + "\n\t}"


def _check_no_dynamic_shared(module: Module, kernels: list[Function]) -> None:
    for kernel in kernels:
        for variable in module.variables_of(kernel, "shared"):
            if variable.extern and variable.name != POOL:
                why = f"its local arguments would overlap the dynamic array '{variable.name}'"
                raise refuse(module, kernel, variable.start, why)


def _bank_size(module: Module, kernel: Function) -> int:
    """What the module's own constants leave, in whatever order the assembler places them."""
    tables = [each for each in module.all_variables if each.space == "const"]
    widest = max((each.alignment for each in tables), default=1)
    own = round_up(sum(round_up(each.size, widest) for each in tables), MAX_ALIGNMENT)
    if own >= CONSTANT_LIMIT:
        why = f"the module's own constants take {own} bytes, which leaves no room for a bank"
        raise refuse(module, kernel, kernel.start, why)
    return CONSTANT_LIMIT - own


def _layout(module: Module) -> Layout:
    bank = module.variable_named.get(BANK)
    kernels = {}
    for kernel in module.kernels:
        parameters = tuple(_describe(*each) for each in enumerate(kernel.parameters))
        roles = {parameter.role for parameter in parameters}
        static = packed_size(v for v in module.variables_of(kernel, "shared") if not v.extern)
        kernels[kernel.name] = KernelLayout(
            name=kernel.name,
            parameters=parameters,
            static_shared_bytes=round_up(static, MAX_ALIGNMENT if "local" in roles else 1),
            bank_bytes=bank.size if bank else 0,
            tests_for_null=bool(roles & {"local", "bank"})
            and any(_NULL_TEST.search(each.body) for each in module.with_callees(kernel)),
        )
    return Layout(kernels, BANK if bank else None)


def _describe(position: int, parameter: Parameter) -> ParameterLayout:
    role, alignment = _HIDDEN_ROLES.get(parameter.name, "plain"), None
    if match := _LOWERED_NAME.search(parameter.name):
        role, alignment = match[1], int(match[2]) if match[2] else None
    return ParameterLayout(position, parameter.name, cast(Role, role), parameter.size, alignment)
