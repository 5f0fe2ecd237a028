"""The OpenCL loader, for any vendor."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from spacelanes.backends.context import OPENCL_C, PTX, SPIRV, Context
from spacelanes.backends.device import NO_NVIDIA_GPU, Device
from spacelanes.backends.environment import driver_settings
from spacelanes.backends.interface import Experiment, Loader
from spacelanes.backends.setup import OFFLINE, Route, Setup
from spacelanes.errors import UsageError

_NAMES = {"Intel": "Intel's CPU runtime", "Portable": "PoCL", "NVIDIA": "NVIDIA's OpenCL driver"}
# By the start of a platform's name: what each of its switches takes out.
_SWITCHES: dict[str, list[tuple[str, str, str, Any]]] = {
    "Intel": [
        ("the vectoriser", "CL_CONFIG_CPU_VECTORIZER_MODE", "1", "input"),
        ("the code for AVX and later", "CL_CONFIG_CPU_TARGET_ARCH", "corei7", "input"),
    ],
    "Portable": [
        ("the recomputing of values behind a barrier", "POCL_PREGION_VALUE_REMAT", "0", "pass"),
        ("the barriers that it adds to loops", "POCL_FORCE_PARALLEL_OUTER_LOOP", "0", "pass"),
        ("the vectorising of work-item loops", "POCL_WORK_GROUP_METHOD", "loops", "input"),
        ("the work-item loops", "POCL_WORK_GROUP_METHOD", "cbs", "stage"),
    ],
}


def build_options(setup: Setup) -> list[str]:
    nvidia = setup.flags.of("nvidia_opencl") if setup.device.nvidia_opencl else ()
    return [*setup.flags.of("opencl"), *nvidia]


def under_the_cuda_jit(setup: Setup, frontend: str) -> Iterator[Experiment]:
    """NVIDIA's OpenCL has the same assembler as the CUDA driver, where it has switches."""
    if setup.device.nvidia_opencl and any(setup.device.ptx_isa):
        route = replace(setup.route, frontend=frontend, loader="cuda", constants="pointer")
        lowered = replace(setup, route=route)
        yield Experiment("NVIDIA's OpenCL loader", f"--routes {frontend}", lowered, "input", "")
        yield from lowered.loader.experiments(lowered)


class OpenCL(Loader):
    name = driver = "opencl"
    takes, dialects = (OPENCL_C, PTX, SPIRV), ("opencl",)
    passes_images, packages = True, "NumPy and pyopencl"

    def find(self, route: Route, device: Device) -> None:
        if device.kind == OFFLINE:
            raise UsageError("it needs a real driver")
        if not device.icd:
            raise UsageError("NVIDIA's OpenCL (libnvidia-opencl) is not installed")
        if route.makes == SPIRV and "SPIR-V_1." not in device.intermediate_languages:
            raise UsageError("the device does not declare SPIR-V")
        if route.makes == PTX:
            device.require_cuda()
            if not device.nvidia_opencl:
                raise UsageError(NO_NVIDIA_GPU)

    def open(self, device: Device) -> Context:
        from spacelanes.backends.opencl.context import OpenCLContext

        return OpenCLContext(device)

    def component(self, setup: Setup) -> str:
        device = setup.device
        own = (name for start, name in _NAMES.items() if device.platform.startswith(start))
        is_intels_gpu = device.platform.startswith("Intel") and device.kind != "cpu"
        return device.platform if is_intels_gpu else next(own, device.platform)

    def part(self, setup: Setup) -> str:
        return "its reader of SPIR-V" if setup.route.makes == SPIRV else self.name

    def logged_kernels(self, device: Device) -> int:
        return 10 if device.nvidia_opencl else super().logged_kernels(device)

    def experiments(self, setup: Setup) -> Iterator[Experiment]:
        if setup.route.makes == PTX:
            yield from under_the_cuda_jit(setup, setup.route.frontend)
        for platform, switches in _SWITCHES.items():
            if setup.device.kind == "cpu" and setup.device.platform.startswith(platform):
                for suspect, name, value, reach in switches:
                    changed = setup.with_environment(**{name: value})
                    yield Experiment(suspect, f"{name}={value}", changed, reach, "loader")

    def script_values(self, setup: Setup, options: Sequence[str]) -> dict[str, object]:
        return {
            "build_options": [*build_options(setup), *(options if setup.is_native else ())],
            "environment": driver_settings() | dict(setup.environment),
            "usage": "To test another OpenCL library, give its path as the argument.",
        }


LOADER = OpenCL()
