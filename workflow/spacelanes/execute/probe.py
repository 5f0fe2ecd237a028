"""Finds the devices, each driver in a child process of its own."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from spacelanes.backends.context import OPENCL_C, Code, DriverError
from spacelanes.backends.device import Device
from spacelanes.backends.identity import built_ins, identity, loaded_libraries
from spacelanes.backends.opencl import icd
from spacelanes.backends.opencl.mirror import loadable
from spacelanes.backends.setup import NATIVE, Setup
from spacelanes.execute.isolation import Worker
from spacelanes.files import digest

PROBE_SECONDS = 60
CUDA = None  # stands for the CUDA driver among the OpenCL libraries
_GPU_LIBRARY = re.compile("nvidia|amdocl|igdrcl")

_before: set[str]  # in a child: the libraries that are not the driver's


@cache
def _list(library: str | None) -> list[Device]:
    global _before
    try:
        if library is CUDA:
            from spacelanes.backends.cuda import devices as cuda_devices

            _before = loaded_libraries()
            return cuda_devices.list_devices()
        from spacelanes.backends.opencl import devices as opencl_devices

        _before = loaded_libraries()
        return opencl_devices.list_devices(library)
    except DriverError:
        raise
    except Exception as error:
        if library is CUDA and isinstance(error, ImportError):  # cuda-python is for Linux only
            return []
        raise DriverError("launch_error", type(error).__name__, str(error)) from None


def _with_libraries(device: Device) -> Device:
    paths = sorted(loaded_libraries() - _before)
    return replace(device, libraries=tuple(paths), identity=identity(paths + built_ins(paths)))


def _open_opencl(device: Device, use_compiler: bool) -> Device:
    """Drivers load their compiler at its first use."""
    from spacelanes.backends.opencl.context import OpenCLContext

    _list(device.icd)
    if use_compiler:
        source = Code(OPENCL_C, b"kernel void probe(global int* out) { *out = 1; }")
        OpenCLContext(device).load(Setup(device, NATIVE), source, ())
    return _with_libraries(device)


def _newest_ptx(device: Device) -> tuple[int, int]:
    from spacelanes.backends.cuda.devices import newest_ptx

    _list(CUDA)
    return newest_ptx(device)


def _open_cuda(device: Device) -> Device:
    return _with_libraries(replace(device, ptx_isa=_newest_ptx(device)))


@dataclass
class Machine:
    """The devices of this host. Listing is quick; `identify` opens those that will be used."""

    only: Sequence[str] = ()  # OpenCL libraries, in place of all that there are
    devices: list[Device] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    gpu_driver_failed: bool = False
    cuda_only: bool = False  # spares the seconds that NVIDIA's OpenCL takes to start

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            opencl = list(dict.fromkeys(map(loadable, self.only or icd.libraries())))
            libraries = [*([] if self.only else [CUDA]), *([] if self.cuda_only else opencl)]
            self._workers = {library: stack.enter_context(Worker()) for library in libraries}
            for worker in self._workers.values():
                with suppress(DriverError):  # `_listed` will say so
                    worker.start()
            self._threads = stack.enter_context(ThreadPoolExecutor(len(libraries) + 1))
            listed = [
                each for found in self._threads.map(self._listed, libraries) for each in found
            ]
            self.devices = _named(listed if self.only[1:] else _merged(listed))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _listed(self, library: str | None) -> list[Device]:
        try:
            return self._workers[library].ask(_list, library, timeout=PROBE_SECONDS)
        except DriverError as error:
            if library is CUDA or _GPU_LIBRARY.search(Path(library).name):
                self.gpu_driver_failed = True
            self.warnings.append(
                f"{library or 'The CUDA driver'} failed while its devices were listed "
                f"({error.status}, {error.code}), so they are left out. {error.log}".strip()
            )
            return []

    def identify(self, device: Device) -> Device:
        """Adds the libraries that the device's driver really loads, and their hash.

        A driver that no longer even lists the device is a DriverError.
        """
        sides: list[Callable[[Device], Device]] = []
        sides += [self._cuda_side] if device.cuda_traits else []
        sides += [self._opencl_side] if device.icd else []
        found: list[Device] = list(self._threads.map(lambda side: side(device), sides))
        paths = tuple(sorted({path for side in found for path in side.libraries}))
        return replace(found[0], libraries=paths, identity=digest([s.identity for s in found]))

    def _opencl_side(self, device: Device) -> Device:
        worker = self._workers[device.icd]
        try:
            return worker.ask(_open_opencl, device, True, timeout=PROBE_SECONDS)
        except DriverError:  # a compiler that fails here will fail its cells too
            return worker.ask(_open_opencl, device, False, timeout=PROBE_SECONDS)

    def _cuda_side(self, device: Device) -> Device:
        try:
            return self._workers[CUDA].ask(_open_cuda, device, timeout=PROBE_SECONDS)
        except DriverError as error:
            self.warnings.append(f"CUDA does not start on {device.name}: {error.log or error.code}")
            return device


def cuda_devices() -> list[Device]:
    """The GPUs that the CUDA driver offers, without their OpenCL side or their identity."""
    with Worker() as worker:
        return [
            replace(device, ptx_isa=worker.call(_newest_ptx, device, timeout=PROBE_SECONDS))
            for device in worker.call(_list, CUDA, timeout=PROBE_SECONDS)
        ]


def _merged(listed: Sequence[Device]) -> list[Device]:
    """One device for NVIDIA's OpenCL and CUDA together, and one for a platform listed twice."""
    devices: dict[object, Device] = {}
    for device in listed:
        if not (device.cuda_traits or device.nvidia_opencl):
            key = (device.platform, device.driver, device.name, device.opencl_position, device.uuid)
            devices.setdefault(key, device)
        elif not (other := devices.setdefault(device.card, device)).icd:
            devices[device.card] = _with_opencl(other, device)
    return list(devices.values())


def _with_opencl(cuda: Device, opencl: Device) -> Device:
    if not opencl.icd:
        return cuda
    return replace(
        opencl,
        driver=f"{opencl.driver} ({cuda.driver})",
        hardware=replace(cuda.hardware, max_allocation_bytes=opencl.hardware.max_allocation_bytes),
        cuda_ordinal=cuda.cuda_ordinal,
        cuda_traits=cuda.cuda_traits,
        arch=cuda.arch,
    )


def _named(devices: Sequence[Device]) -> list[Device]:
    """Gives ids such as gpu0 and cpu-intel, which stay the same from run to run."""
    seen: Counter[str] = Counter()
    named = []
    for device in devices:
        stem = "gpu" if device.kind == "gpu" else f"{device.kind}-{device.vendor}"
        number = seen[stem] if seen[stem] or stem == "gpu" else ""
        seen[stem] += 1
        named.append(replace(device, device_id=f"{stem}{number}"))
    return named
