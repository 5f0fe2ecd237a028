"""Rules for names: those that PTX forbids, and those that are used but never defined."""

import re
from collections.abc import Iterator

from spacelanes.ptx.diagnosis.problems import Problem, and_elsewhere
from spacelanes.ptx.module import Module
from spacelanes.ptx.reader import CALL, NAME

# Functions that the driver supplies itself.
_SYSTEM_CALL = re.compile(
    r"vf?printf|malloc|free|__assertfail|__profile|cnp[A-Z]\w*|cudaGraphLaunch|__cuda_syscall\w*"
)
_ALIAS = re.compile(rf"\.alias\s++({NAME})")
_FORBIDDEN = re.compile(r"[.@-]")

# These match a name in lower case, with each run of punctuation as one underscore.
_REGISTER = re.compile(
    r"(?:ptx_sreg|ptx_read|read_ptx)_(?!sreg)(?P<register>[a-z0-9_]+?)(?:_(?P<axis>[xyzw]))?"
)
_INTRINSIC = re.compile(r"llvm_|int_(?:nvvm|ptx|cuda|barrier)|nvvm_|builtin_|syncthreads")
_WORK_ITEM_REGISTERS = {
    "get_local_id": "%tid",
    "get_local_size": "%ntid",
    "get_group_id": "%ctaid",
    "get_num_groups": "%nctaid",
    "get_global_id": "%ctaid * %ntid + %tid",
    "get_global_size": "%nctaid * %ntid",
}
_LIBCLC = (
    "Link libclc's bitcode before making PTX (clang: -Xclang -mlink-builtin-bitcode -Xclang "
    "nvptx64--nvidiacl.bc). If it is linked already, that release lacks this built-in."
)
# The pattern of a function's source name, its library, and the fix.
_LIBRARIES = [
    (
        r"__nv_\w+",
        "NVIDIA's libdevice",
        "Link libdevice.10.bc before making PTX (llvm-link; clang: --cuda-path, or -Xclang "
        "-mlink-builtin-bitcode), then run the NVVMReflect pass.",
    ),
    (
        r"(?:__)?cuda[A-Z]\w+",
        "CUDA's device runtime",
        "Link libcudadevrt.a with cuLinkAddFile or nvJitLink, and load the result.",
    ),
    (r"nvshmem\w+", "NVSHMEM", "Link NVSHMEM's device library with nvJitLink or nvlink."),
    (
        r"__clc_\w+|get_(?:global|local|group|num|work|sub_group|image)_\w+|barrier|\w*mem_fence"
        r"|v(?:load|store)a?(?:\d+|_half\w*)|convert_[a-z]+\d*(?:_sat)?(?:_rt.)?|atom(?:ic)?_\w+"
        r"|(?:async_)?work_group_\w+|(?:native|half)_\w+|shuffle2?|(?:read|write)_image\w+",
        "OpenCL's built-in library",
        _LIBCLC,
    ),
    (
        r"(?:a?(?:sin|cos|tan)h?|atan2|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|r?sqrt|cbrt|fmod|erfc?"
        r"|hypot|[lt]gamma|floor|ceil|round|fabs|fma|fmin|fmax)f?",
        "the maths library",
        "Link libdevice and call its __nv_ functions or, from OpenCL C, link libclc.",
    ),
    (
        r"printf|puts|putchar|mem(?:cpy|set|move|cmp)|str(?:len|cmp|cpy)|abort|exit|__assert_fail",
        "the C library",
        "The driver supplies only vprintf, malloc, free and __assertfail. Call one of those, or "
        "define the function in the module.",
    ),
    (
        r"__[a-z]+[sdt][ifc][23]",
        "the compiler's run-time library",
        "Link compiler-rt's built-ins as bitcode, or avoid the operation that needs it.",
    ),
]


def check_symbols(module: Module) -> Iterator[Problem]:
    declared = {each.name: each for each in module.functions if each.name not in module.defined}
    calls: dict[str, list[int]] = {}
    for function in module.defined.values():
        for position, call in function.find(CALL):
            if call["name"] not in module.defined and not call["prototype"]:
                calls.setdefault(call["name"], []).append(module.line(position))
    aliases = set(_ALIAS.findall(module.code))
    unresolved = [
        name
        for name, function in declared.items()
        if not (name in aliases or function.is_kernel or _SYSTEM_CALL.fullmatch(name))
        # The assembler lets an unused declaration pass only if it is .extern.
        and (name in calls or name in module.mentioned_by or not function.extern)
    ]
    for name in unresolved:
        lines = calls.get(name) or [module.line(declared[name].start)]
        where = f"declared on line {module.line(declared[name].start)} but never defined"
        yield _undefined(name, lines, where, f"Unresolved extern function '{name}'")
    for name in calls.keys() - declared.keys():
        yield _undefined(
            name, calls[name], "neither declared nor defined", f"Unknown symbol '{name}'"
        )
    yield from _undefined_variables(module)
    yield from _invalid_names(module, explained={*unresolved, *calls})


def legalise_names(module: Module) -> list[tuple[int, int, str]]:
    """Edits that respell every forbidden name, wherever it stands."""
    names = set(_forbidden_names(module))
    names.update(
        call["name"]
        for function in module.defined.values()
        for call in CALL.finditer(function.body)
        if _FORBIDDEN.search(call["name"])
    )
    words = re.finditer(r"[\w$%.@-]++", module.code) if names else ()
    return [(word.start(), word.end(), _legal(word[0])) for word in words if word[0] in names]


def _undefined_variables(module: Module) -> Iterator[Problem]:
    defined = {each.name for each in module.variables if not each.extern}
    for each in module.variables:
        if each.space != "shared" and each.name not in defined and each.name in module.mentioned_by:
            yield Problem(
                "undefined-variable",
                module.line(each.start),
                f"Variable '{each.name}' is .extern, and the driver links nothing to the module. "
                "It makes a new variable of that name, without the value that was meant.",
                "Define it in this module, or link the module that does. If the host fills it, "
                "drop .extern.",
                code=0,
                symbol=each.name,
            )


def _legal(name: str) -> str:
    return _FORBIDDEN.sub("_", name)


def _forbidden_names(module: Module) -> dict[str, int]:
    """Each forbidden name, and where it is first declared."""
    named = [(each.start, each.name) for each in module.functions]
    named += [(each.start, each.name) for f in module.functions for each in f.parameters]
    named += [(each.start, each.name) for each in module.all_variables]
    return {name: start for start, name in sorted(named, reverse=True) if _FORBIDDEN.search(name)}


def _invalid_names(module: Module, explained: set[str]) -> Iterator[Problem]:
    for name, start in _forbidden_names(module).items():
        if name not in explained:
            rest = re.sub(r"^[^.@-]*", "", name)
            yield Problem(
                "invalid-name",
                module.line(start),
                f"'{name}' is no PTX name: a name holds only letters, digits, _ and $.",
                f"Rename it, say to '{_legal(name)}'. LLVM passes the names of external symbols "
                "through unchanged, so rename it in the IR.",
                log=f"Parsing error near '{rest}': syntax error",
            )


def _undefined(name: str, lines: list[int], state: str, log: str) -> Problem:
    rule, cause, fix = _explain(name)
    if _FORBIDDEN.search(name):
        log = f"Parsing error near '{re.sub(r'^[^.@-]*', '', name)}': syntax error"
    message = f"Function '{name}' is {state}. {cause}{and_elsewhere(lines)}"
    return Problem(rule, lines[0], message, fix, log=log, symbol=_legal(name))


def _explain(name: str) -> tuple[str, str, str]:
    """The rule, the cause and the fix, from what the name of an undefined function gives away."""
    source = _source_name(name[:500])
    plain = re.sub(r"[^a-z0-9]+", "_", source.lower()).strip("_")
    if match := re.search(rf"{_REGISTER.pattern}\Z", plain):
        spelt = match["register"] + (f".{match['axis']}" if match["axis"] else "")
        register = "WARP_SZ" if spelt == "warpsize" else f"%{spelt}"
        bits = 64 if spelt in ("clock64", "globaltimer", "gridid") else 32
        return (
            "special-register-as-call",
            f"It stands for the special register {register}, which is read, not called.",
            f"Write `mov.u{bits} %r, {register};`. In LLVM IR, call the intrinsic "
            f"@llvm.nvvm.read.ptx.sreg.{spelt}(), spelt with dots: any other name becomes a call.",
        )
    if _INTRINSIC.match(plain):
        barrier = " A barrier is `bar.sync 0;`." if re.search("barrier|sync", plain) else ""
        return (
            "intrinsic-as-call",
            "It is a compiler's intrinsic, which should have become instructions.",
            "Emit the instruction itself. In LLVM IR, use the intrinsic's exact dotted name "
            f"(llvm.nvvm.*), and one that this LLVM's NVPTX back end knows.{barrier}",
        )
    for pattern, library, fix in _LIBRARIES:
        if re.fullmatch(pattern, source):
            if source in _WORK_ITEM_REGISTERS:
                fix += f" In PTX, {source} is {_WORK_ITEM_REGISTERS[source]}."
            return "unlinked-library", f"{source} is part of {library}, which is not linked.", fix
    return (
        "undefined-function",
        "The driver loads one module, and links nothing to it.",
        "Define it in this module, or link the module that does with cuLinkAddData or nvJitLink.",
    )


def _source_name(name: str) -> str:
    """`get_global_id` from `_Z13get_global_idj`."""
    match = re.match(r"_Z([0-9]{1,3})", name)
    return name[match.end() : match.end() + int(match[1])] if match else name
