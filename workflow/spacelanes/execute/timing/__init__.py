"""Times kernels, and believes a figure only once the timed kernel's output is verified."""

from spacelanes.execute.timing.measuring import Measurements, measure, prebuild

__all__ = ["Measurements", "measure", "prebuild"]
