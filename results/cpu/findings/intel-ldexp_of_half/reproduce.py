"""intel-ldexp_of_half

Exits 1 while the bug is there, 0 once it is gone, and 2 if it cannot run.
To test another OpenCL library, give its path as the argument.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import warnings
from pathlib import Path

SOURCE = r"""#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
kernel void test(global half2* out, half2 x, int k) {
    out[0] = ldexp(x, k);
}
"""

LAUNCHES = []


class Fault(Exception):
    """The driver or the compiler said no."""


def compiled():
    return SOURCE  # the driver compiles it


def open_device():
    library = Path(sys.argv[1] if sys.argv[1:] else 'libintelocl.so')
    places = [library] if sys.argv[1:] else [library, Path(sys.prefix, "lib", library.name)]
    missing = library if sys.argv[1:] else library.name
    library = next((path.absolute() for path in places if path.is_file()), missing)
    os.environ.update(MESA_SHADER_CACHE_DISABLE="true", POCL_KERNEL_CACHE="0")
    with tempfile.TemporaryDirectory() as vendors:  # this library, and no other
        Path(vendors, "only.icd").write_text(f"{library}\n")
        os.environ.update(OCL_ICD_VENDORS=vendors, PYOPENCL_NO_CACHE="1")
        os.environ.pop("OCL_ICD_FILENAMES", None)
        import pyopencl as cl

        warnings.simplefilter("ignore", cl.CompilerWarning)
        device = cl.get_platforms()[0].get_devices()[0]
    return cl.Context([device])


def run(context, code):
    import pyopencl as cl

    queue, results = cl.CommandQueue(context), []
    try:
        program = cl.Program(context, code).build([])
    except cl.Error as error:
        raise Fault(error) from None
    return [(output, got) for output, got, _ in results]


def attempt(started):
    try:
        device = open_device()
        started.set()
        signal.alarm(40)
        run(device, compiled())
    except Fault as fault:
        print(fault)
        sys.exit(ERROR)
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
        sys.exit(NO_START)


WRONG, ERROR, NO_START = 100, 101, 102
ENDS = {0: "no fault", WRONG: "wrong values", ERROR: "an error", NO_START: "no start"}
ENDS[-signal.SIGALRM] = "no answer in time"

if __name__ == "__main__":
    started = multiprocessing.Event()
    child = multiprocessing.Process(target=attempt, args=[started])  # it may crash or hang
    child.start()
    child.join()
    end = child.exitcode if started.is_set() and child.exitcode != -signal.SIGKILL else NO_START
    print("\nexpected: no fault\ngot:", ENDS.get(end, f"a crash ({end})"))
    sys.exit(2 if end == NO_START else int(end != 0))
