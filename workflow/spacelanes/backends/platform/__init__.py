"""A platform's own compiler. It is part of the driver, so its loader takes the source."""

from collections.abc import Iterator, Sequence

from spacelanes.backends.context import OPENCL_C, Code
from spacelanes.backends.device import Device
from spacelanes.backends.interface import Experiment, Frontend
from spacelanes.backends.opencl import LOADER as OPENCL
from spacelanes.backends.opencl import build_options, under_the_cuda_jit
from spacelanes.backends.setup import Route, Setup


class Platform(Frontend):
    name, makes = "platform", OPENCL_C

    def find(self, route: Route, device: Device) -> None:
        return None

    def compiler(self, setup: Setup) -> str:
        return "nvidia" if setup.device.nvidia_opencl else setup.device.vendor

    def component(self, setup: Setup) -> str:
        return "NVIDIA's OpenCL compiler" if setup.device.nvidia_opencl else OPENCL.component(setup)

    def options(self, setup: Setup) -> list[str]:
        return build_options(setup)

    def compile(self, setup: Setup, source: str, options: Sequence[str]) -> Code:
        return Code(OPENCL_C, source.encode())

    def experiments(self, setup: Setup) -> Iterator[Experiment]:
        yield from under_the_cuda_jit(setup, "nvcl")  # PTX is all that lies between its halves
        switch = "-cl-opt-disable"
        yield Experiment("the optimiser", switch, setup.with_options("opencl", switch))


FRONTEND = Platform()
