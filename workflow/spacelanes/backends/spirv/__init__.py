"""clang to SPIR-V, as SYCL, Julia and rusticl reach their devices."""

import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace

from spacelanes.backends.clang import program
from spacelanes.backends.context import SPIRV, Code, DriverError
from spacelanes.backends.device import Device
from spacelanes.backends.identity import identity
from spacelanes.backends.interface import Experiment, Tool
from spacelanes.backends.setup import NATIVE, Route, Setup
from spacelanes.errors import UsageError

_MAGIC = b"\x03\x02\x23\x07"
_MOST_CONSTITUENTS = 65535 - 3  # an instruction's words, less those of OpConstantComposite itself
# What SPIR-V has with no extension of its own, for which clang would need a switch each.
_CORE = re.compile(
    r"cl_khr_(fp\d+|byte_addressable_store|\w+_(base|extended)_atomics|3d_image_writes|subgroups)"
    r"|__opencl_c_(?!ext_|intel_|integer_dot|kernel_clock)\w+"
)


def versions(device: Device) -> list[str]:
    """Those of SPIR-V that the device declares, the newest last."""
    return sorted(re.findall(r"SPIR-V_(1\.\d)", device.intermediate_languages))


class Spirv(program.LlvmFrontend):
    name, makes, settings = "spirv", SPIRV, ("clang",)

    def find(self, route: Route, device: Device) -> Tool:
        assert device.opencl_traits
        clang, traits = program.find(route.settings.get("clang")), device.opencl_traits
        extensions = tuple(filter(_CORE.fullmatch, traits.extensions))
        target = f"spirv{traits.address_bits}v{versions(device)[-1]}"
        enabled = ",".join(["-all", *(f"+{name}" for name in extensions)])
        words = ["-target", target, "-Xclang", f"-cl-ext={enabled}"]
        version = program.version(program.macros([clang, *program.OPENCL_C]))
        tool = Tool(
            version,
            identity(program.files(clang)),
            (clang,),
            target,
            words,
            replace(traits, extensions=extensions, max_initialisers=_MOST_CONSTITUENTS),
        )
        if not program.run(self._command(tool, ()), "kernel void k() {}").stdout.startswith(_MAGIC):
            raise UsageError(f"clang {version} cannot write SPIR-V: apt install clang-22")
        return tool

    def compiler(self, setup: Setup) -> str:
        return "clang-spirv"

    def describe(self, setup: Setup) -> str:
        assert setup.tool
        return f"clang {setup.tool.version} to SPIR-V"

    def component(self, setup: Setup) -> str:
        return "clang for SPIR-V"

    def compile(self, setup: Setup, source: str, options: Sequence[str]) -> Code:
        return Code(SPIRV, program.compiled(self.command(setup, options), source))

    def listings(self, setup: Setup, source: str, options: Sequence[str]) -> dict[str, str]:
        forms = {"ll": ["-S", "-emit-llvm"], "spvasm": ["-S"]}
        return {to: self.compile(setup, source, [*options, *by]).text for to, by in forms.items()}

    def command(self, setup: Setup, options: Sequence[str]) -> list[str]:
        assert setup.tool
        return self._command(setup.tool, [*self.options(setup), *options])

    def experiments(self, setup: Setup) -> Iterator[Experiment]:
        switch = "-cl-opt-disable"
        unoptimised = setup.with_options("opencl", switch)
        yield Experiment("the runtime's optimiser", switch, unoptimised, part="loader")
        yield Experiment("clang's optimiser", "-O0", setup.with_options("clang", "-O0"), part="")
        native = replace(setup, route=NATIVE, tool=None)
        yield Experiment("SPIR-V, and its reader", "--routes opencl", native, "input", "")

    def back_end_command(self, setup: Setup) -> list[str]:
        return [*self.llc(setup), "-filetype=obj", "kernel.ll", "-o", "kernel.spv"]

    def objection(self, setup: Setup, source: str, options: Sequence[str], undefined: str) -> str:
        try:
            module = self.compile(setup, source, options).data
        except DriverError:
            return ""
        if shutil.which("spirv-val"):
            done = subprocess.run(
                ["spirv-val", "-"], input=module, capture_output=True, check=False
            )
            if said := re.search(
                r"error: (?:line \d+: )?(.*)", done.stderr.decode(errors="replace")
            ):
                return f"`spirv-val` refuses the module: {said[1].removesuffix('.')}"
        if undefined and undefined.encode() + b"\0" in module:
            return f"The module imports `{undefined}`, where SPIR-V has an instruction"
        return ""

    def _command(self, tool: Tool, options: Sequence[str]) -> list[str]:
        start = [program.short(tool.paths[0]), *program.OPENCL_C, *tool.options]
        return [*start, "-fno-crash-diagnostics", "-c", *options, "-o", "-", "-"]


FRONTEND = Spirv()
