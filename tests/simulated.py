"""Simulated GPUs: the real CPU runtime behind a library that renames it, and can break it."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import support


@cache
def _library():
    compiler = support.require("gcc")
    source = Path(__file__).with_name("simulated_gpu.c")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "gpu.so")
        subprocess.run([compiler, "-shared", "-fPIC", source, "-o", built, "-ldl"], check=True)
        return built.read_bytes()


def gpu(folder, number=0, *, driver="1.0", fault="none", name="simulated"):
    """Adds or changes a GPU in `folder`, and returns the environment in which it is found.

    The faults are listing (a crash), absent, memory, and crash or hang (of every kernel).
    """
    vendors = Path(folder, "vendors")
    vendors.mkdir(exist_ok=True)
    library = vendors / f"lib{name}{number}.so"
    if not library.exists():
        library.write_bytes(_library())
    Path(f"{library}.txt").write_text(f"{support.device('cpu').icd}\n{number}\n{driver}\n{fault}\n")
    library.with_suffix(".icd").write_text(f"{library}\n")
    # The second hides any real NVIDIA GPU, whose list ends at the first entry that is no number.
    return {"OCL_ICD_VENDORS": str(vendors), "CUDA_VISIBLE_DEVICES": "none,0,1,2,3"}
