"""A device: a piece of hardware under one driver, as the probe found it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from spacelanes.errors import UsageError
from spacelanes.model.traits import Traits
from spacelanes.ptx.versions import parse_arch

NO_NVIDIA_GPU = "it needs an NVIDIA GPU under NVIDIA's driver (--arch compiles without one)"


@dataclass(frozen=True)
class Hardware:
    """What sizes a measurement and sets its ceiling. None where the driver does not say."""

    compute_units: int = 0
    core_mhz: int = 0
    memory_bytes: int = 0
    max_allocation_bytes: int = 0
    declared_cache_bytes: int = 0  # OpenCL's figure, which can be far below the real cache
    cache_bytes: int | None = None  # the real last-level cache
    memory_khz: int | None = None
    bus_bits: int | None = None
    shares_host_memory: bool = False
    drives_display: bool = False


@dataclass(frozen=True)
class Device:
    host: str
    name: str
    platform: str
    driver: str  # its version, as text
    kind: str  # gpu, cpu, other, or offline for --arch
    hardware: Hardware
    device_id: str = ""
    uuid: str = ""
    pci: str = ""
    identity: str = ""  # a hash of `libraries`, and of their built-in functions
    libraries: tuple[str, ...] = ()

    # Its OpenCL side, if it has one.
    icd: str | None = None
    opencl_position: tuple[int, int] = (0, 0)  # of the platform in the library, and the device
    opencl_traits: Traits | None = None
    intermediate_languages: str = ""  # as it lists them, such as "SPIR-V_1.0 SPIR-V_1.2"
    nvidia_opencl: bool = False  # its compiler emits PTX, and its loader takes PTX

    # Its CUDA side, if it has one.
    cuda_ordinal: int | None = None
    cuda_traits: Traits | None = None
    arch: str = ""
    ptx_isa: tuple[int, int] = (0, 0)  # the newest PTX version that the driver accepts

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Device":
        fields: dict[str, Any] = dict(stored, hardware=Hardware(**stored["hardware"]))
        for name in ("libraries", "opencl_position", "ptx_isa"):
            fields[name] = tuple(fields[name])
        for name in ("opencl_traits", "cuda_traits"):
            fields[name] = fields[name] and Traits.from_json(fields[name])
        return cls(**fields)

    @property
    def vendor(self) -> str:
        """The platform in one word, such as 'intel' or 'pocl'."""
        word = re.search("[a-z0-9]+", self.platform.lower().replace("portable", "pocl"))
        return word[0] if word else "opencl"

    def require_cuda(self) -> None:
        if not self.arch:
            raise UsageError(NO_NVIDIA_GPU)
        if not any(self.ptx_isa):
            raise UsageError("the CUDA driver does not start")

    @property
    def sm(self) -> int:
        """90 for sm_90 and sm_90a."""
        arch = parse_arch(self.arch)
        assert arch
        return arch.number

    @property
    def is_simulator(self) -> bool:
        """Oclgrind, which prints each invalid access or race that it sees."""
        return self.platform == "Oclgrind"

    @property
    def card(self) -> object:
        """Tells GPUs apart. Without a UUID or an address, each that a driver lists is another."""
        return self.uuid or self.pci or (self.icd, self.opencl_position, self.cuda_ordinal)

    @property
    def physical(self) -> str:
        """What it locks: the hardware, which two drivers can share, or all that may be it."""
        return (self.uuid or self.pci or self.name) if self.kind == "gpu" else "cpu"
