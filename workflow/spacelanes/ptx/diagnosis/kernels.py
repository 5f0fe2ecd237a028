"""Rules for kernels: that there are some, their parameters, their registers and their memory."""

from collections.abc import Iterator

from spacelanes.errors import nearest
from spacelanes.ptx.diagnosis.problems import INVALID_IMAGE, Problem, and_elsewhere
from spacelanes.ptx.module import Function, Module, Parameter, Variable, packed_size
from spacelanes.ptx.reader import blank
from spacelanes.ptx.versions import CONSTANT_LIMIT, STATIC_SHARED_LIMIT, arch_of, parameter_limit
from spacelanes.ptx.work_items import ENVREG, is_cooperative_cuda

_SPACES = ("global", "const", "shared", "local")
_LOWER = "Run `spacelanes ptx lower`"


def check_kernels(module: Module) -> Iterator[Problem]:
    if ".entry" not in module.code:
        yield _no_entry(module)
    for kernel in module.kernels:
        for parameter in kernel.parameters:
            yield from _pointer(module, kernel, parameter)
        yield from _parameter_size(module, kernel)
    yield from _opencl_registers(module)
    yield from _constant_size(module)
    yield from _shared_size(module)


def _no_entry(module: Module) -> Problem:
    roots = [f for name, f in module.defined.items() if name not in module.mentioned_by]
    meant = f" '{roots[0].name}' is a .func, which only device code can call." if roots else ""
    return Problem(
        "no-entry",
        module.line(roots[0].start) if roots else 1,
        f"The module has no .entry, so it has no kernel: cuModuleGetFunction will fail with "
        f"error 500 (not found).{meant}",
        "Declare each kernel as `.visible .entry`. In LLVM IR, give it the ptx_kernel calling "
        'convention, or list it as !"kernel" in !nvvm.annotations. In CUDA C++, use __global__.',
        code=0,
    )


def _pointer(module: Module, kernel: Function, parameter: Parameter) -> Iterator[Problem]:
    if parameter.space in (None, "generic", "global"):
        return
    line = module.line(parameter.start)
    subject = f"Parameter '{parameter.name}' of '{kernel.name}' is a .ptr .{parameter.space}"
    if parameter.space == "shared":
        yield Problem(
            "shared-pointer-parameter",
            line,
            f"{subject}, an OpenCL `local` argument. It is valid PTX and ptxas accepts it, but "
            "CUDA cannot pass one, and refuses the whole module, its other kernels too.",
            f"{_LOWER}, or pass an offset into one `.extern .shared` array and give its size at "
            "launch (LLVM: no addrspace(3) kernel parameters). No JIT option helps.",
            INVALID_IMAGE,
        )
    elif parameter.space == "const":
        yield Problem(
            "constant-pointer-parameter",
            line,
            f"{subject}. Current drivers load it and take a global pointer for it. Old drivers "
            "refuse the module with error 200 and an empty log.",
            f"{_LOWER} if the module must load on old drivers.",
            note=True,
        )
    elif parameter.space == "local":
        yield Problem(
            "local-pointer-parameter",
            line,
            f"{subject}. PTX's .local is each thread's private memory, to which no launch can "
            "pass a pointer. CUDA refuses the whole module.",
            "Use .global for a buffer. For OpenCL's `local`, use .shared and lower the module.",
            INVALID_IMAGE,
        )
    else:
        start = parameter.start + parameter.words.rindex(f".{parameter.space}")
        end = start + 1 + len(parameter.space or "")
        meant = nearest((parameter.space or "")[:40], _SPACES)
        also = " CUDA refuses .shared too: lower the module next." if meant == "shared" else ""
        yield Problem(
            "unknown-pointer-space",
            line,
            f"{subject}, and a parameter can point only to .{', .'.join(_SPACES)}.",
            f"Did you mean .{meant}?{also}",
            log=f"Parsing error near '.{parameter.space}': syntax error",
            repairs=((start, end, blank(module.text[start:end])),),
        )


def _parameter_size(module: Module, kernel: Function) -> Iterator[Problem]:
    size, limit = packed_size(kernel.parameters), parameter_limit(module)
    if size > limit:
        largest = max(kernel.parameters, key=lambda parameter: parameter.size)
        newer = " PTX 8.1 on sm_70 or later allows 32764 bytes." if limit < 32764 else ""
        yield Problem(
            "parameters-too-large",
            module.line(largest.start),
            f"The parameters of '{kernel.name}' take {size} bytes, and the limit is {limit}.",
            f"Put '{largest.name}' in global memory and pass a pointer.{newer}",
            log=f"Entry function '{kernel.name}' uses too much parameter space "
            f"({size:#x} bytes, {limit:#x} max)",
        )


def _opencl_registers(module: Module) -> Iterator[Problem]:
    if "%envreg" not in module.code:
        return
    if is_cooperative_cuda(module):
        yield Problem(
            "cooperative-launch",
            module.line(module.code.index("%envreg")),
            "The module reads just %envreg1 and %envreg2, as CUDA's grid synchronisation does. "
            "They are set only by a cooperative launch.",
            "Launch with cuLaunchCooperativeKernel.",
            note=True,
        )
        return
    for function in module.defined.values():
        lines: dict[int, list[int]] = {}
        for position, match in function.find(ENVREG):
            lines.setdefault(int(match[1]), []).append(module.line(position))
        for number, where in lines.items():
            meaning, fix = _envreg(number)
            yield Problem(
                "opencl-register",
                where[0],
                f"'{function.name}' reads %envreg{number}, {meaning}. Only NVIDIA's OpenCL "
                "runtime sets it: under CUDA every call succeeds and the results are silently "
                f"wrong.{and_elsewhere(where)}",
                fix,
                code=0,
            )


def _envreg(number: int) -> tuple[str, str]:
    """What the register holds under OpenCL, and what to do instead."""
    axis = "xyz"[number % 3]
    meanings = [
        (f"OpenCL's group offset in {axis}", "use 0"),
        (f"OpenCL's global offset in {axis}", "pass it as a parameter"),
        (f"OpenCL's number of groups in {axis}", f"read %nctaid.{axis}"),
        ("OpenCL's number of dimensions", "pass it as a parameter"),
    ]
    if number > 9:
        return "a register that is private to the driver", "Pass the value as a parameter."
    meaning, instead = meanings[number // 3]
    return meaning, f"{_LOWER}, or {instead}."


def _constant_size(module: Module) -> Iterator[Problem]:
    tables = [each for each in module.all_variables if each.space == "const" and not each.extern]
    size = sum(each.size for each in tables)
    if size > CONSTANT_LIMIT:
        largest = max(reversed(tables), key=lambda table: table.size)
        yield Problem(
            "constants-too-large",
            module.line(largest.start),
            f"The module's .const variables take {size} bytes together, and the limit is "
            f"{CONSTANT_LIMIT}.",
            f"Move some, such as '{largest.name}', to .global and read them with ld.global.nc, "
            "or split the module.",
            log=f"File uses too much global constant data ({size:#x} bytes, 0x10000 max)",
        )


def _shared_bytes(variables: list[Variable]) -> int:
    return sum(each.size for each in variables if each.space == "shared")


def _shared_size(module: Module) -> Iterator[Problem]:
    arch = arch_of(module)
    total = _shared_bytes(module.all_variables)
    if total <= STATIC_SHARED_LIMIT or (arch and arch.suffix):  # such targets allow more
        return
    outside_kernels = total - sum(_shared_bytes(kernel.variables) for kernel in module.kernels)
    for kernel in module.kernels:
        if outside_kernels + _shared_bytes(kernel.variables) <= STATIC_SHARED_LIMIT:
            continue  # no need to walk its callees
        arrays = module.variables_of(kernel, "shared")
        size = _shared_bytes(arrays)
        if size > STATIC_SHARED_LIMIT:
            yield Problem(
                "shared-too-large",
                module.line(max(arrays, key=lambda array: array.size).start),
                f"'{kernel.name}' declares {size} bytes of shared memory, and the limit for "
                f"arrays of fixed size is {STATIC_SHARED_LIMIT}.",
                "Use an `.extern .shared` array, give its size at launch, and opt in with "
                "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES.",
                log=f"Entry function '{kernel.name}' uses too much shared data "
                f"({size:#x} bytes, 0xc000 max)",
            )
