"""Explains why a module will not load, has no kernel, or would run wrongly."""

from spacelanes.ptx.diagnosis.check import SIZE_LIMIT, check, with_driver_verdict
from spacelanes.ptx.diagnosis.problems import Diagnosis, Problem, Target

__all__ = ["SIZE_LIMIT", "Diagnosis", "Problem", "Target", "check", "with_driver_verdict"]
