"""Times kernels, and believes a figure only once the timed kernel's output is verified."""

from spacelanes.execute.timing.measuring import Measurements, measure

__all__ = ["Measurements", "measure"]
